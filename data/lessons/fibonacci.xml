<?xml version="1.0" encoding="UTF-8"?>
<lesson id="fibonacci" version="2" theory="none">
  <title>Fibonacci Nim</title>
  <teaser position="fibonacci(12)">
    In this game, the more you take, the more your opponent may take.
  </teaser>

  <page id="limit">
    <title>A game with a memory</title>
    <text>
      There’s one row. On the first move you may take any number, but not all. After that, each
      player may take up to twice as many as the other just took. The last match wins.
    </text>
    <move position="fibonacci(4)" deal="fibonacci([6|7])">
      <hint>If you take 2, how many may your opponent take?</hint>
    </move>
  </page>

  <page id="starts">
    <title>Which starts are traps?</title>
    <text>
      Each cell is a new game, and you go first. With 0 or 1 you have no move, since you may not
      take them all.
    </text>
    <strip position="fibonacci(8)" given="0..2">
      <hint>If you take a third of the row or more, your opponent takes the rest.</hint>
      <done>
        The traps go [lost: fibonacci(1)], [lost: fibonacci(2)], [lost: fibonacci(3)], [lost:
        fibonacci(5)], [lost: fibonacci(8)].
      </done>
    </strip>
  </page>

  <page id="next">
    <title>What comes next?</title>
    <text>
      So far, the starts that are traps are [lost: fibonacci(1)], [lost: fibonacci(2)], [lost:
      fibonacci(3)], [lost: fibonacci(5)] and [lost: fibonacci(8)]. Can you guess the next one?
    </text>
    <choose position="fibonacci(8)" ask="lost">
      <option position="fibonacci(11)"/>
      <option position="fibonacci(12)"/>
      <option position="fibonacci(13)"/>
      <hint>Try adding two neighbours in the list.</hint>
      <done>
        From 3 on, each one is the two before it added together. They’re called the Fibonacci
        numbers.
      </done>
    </choose>
  </page>

  <page id="trap">
    <title>Don’t rush</title>
    <text>
      It’s tempting to go straight to the [term fibonacci: Fibonacci number] 8. But how many could
      your opponent take then?
    </text>
    <move position="fibonacci(12)" deal="fibonacci([17..19])">
      <hint>
        Treat the 4 matches above 8 as a little game of their own. How did you win from 4?
      </hint>
      <done>12 is 8 + 3 + 1, and you took the smallest of those three Fibonacci numbers.</done>
    </move>
  </page>

  <page id="parts" theory="nim-sum">
    <title>The smallest part</title>
    <text>
      Break the row into [term zeckendorf: Fibonacci parts]: the biggest Fibonacci number that fits,
      then the biggest that fits in the rest, and so on. Then take the smallest part.
    </text>
    <move position="fibonacci(20)" deal="fibonacci([22..33])">
      <hint>The biggest part of 20 is 13. Carry on with the 7 that’s left.</hint>
    </move>
  </page>

  <page id="why" theory="nim-sum">
    <title>Why it works</title>
    <text>
      The plan is to take the smallest part on every turn. Let’s see why you always can, and your
      opponent never can.
    </text>
    <proof result="fibonacci">
      <text>
        You can win exactly when you’re allowed to take the whole of the smallest Fibonacci part.
      </text>
      <step position="fibonacci(20)" show="figure" winning-move="A-2">
        Two parts are never neighbours among the Fibonacci numbers, so each is more than twice the
        one below it.
      </step>
      <step position="fibonacci{4}(18)" show="figure" move="A-2">
        So after you take the smallest, your opponent can’t take all of the next. They can only take
        some of it.
      </step>
      <step position="fibonacci{4}(16)" show="figure" ask="move">
        <text>
          What’s left of it splits into parts. The smallest is at most twice what they took, so you
          may take it.
        </text>
        <question>They took 2 from the 5. Take the new smallest part.</question>
      </step>
      <step>
        Why at most twice? Otherwise the parts of what they took and of what they left would include
        no neighbours. That would be a second way to split up one Fibonacci number, and each number
        has only one.
      </step>
      <step>So your opponent never takes a whole part, and the last match is yours.</step>
    </proof>
  </page>

  <page id="game" theory="nim-sum">
    <title>Part by part</title>
    <text>Find the parts again at each turn, and take the smallest.</text>
    <win position="fibonacci(17)" show="figure" deal="fibonacci([14..20])"/>
  </page>

  <check theory="nim-sum">
    <judge deal="fibonacci([8|13|21|10|15|18])"/>
    <move deal="fibonacci([23..32])"/>
    <win deal="fibonacci([14..19])"/>
  </check>

  <recap>
    <point>A start is a trap when it’s a Fibonacci number.</point>
    <point>Otherwise, break the row into Fibonacci parts, and take the smallest.</point>
  </recap>
</lesson>
