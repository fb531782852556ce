<?xml version="1.0" encoding="UTF-8"?>
<lesson id="fibonacci" version="1" theory="none">
  <title>Fibonacci Nim</title>

  <page id="limit">
    <title>A game with a memory</title>
    <text>
      There is one row. The first move takes any number, but not all. After that, each move takes at
      most twice as many as the move before. The last match wins.
    </text>
    <move position="fibonacci(4)">
      <hint>The more you take, the more your opponent may take.</hint>
    </move>
  </page>

  <page id="starts">
    <title>Which starts lose?</title>
    <text>
      Each cell is a new game, and you begin. With 0 or 1 you have no move, since you may not take
      all.
    </text>
    <strip position="fibonacci(8)" given="0 1">
      <hint>If you take a third of the row or more, your opponent takes the rest.</hint>
      <done>
        The losing starts go [lost: fibonacci(1)], [lost: fibonacci(2)], [lost: fibonacci(3)],
        [lost: fibonacci(5)], [lost: fibonacci(8)].
      </done>
    </strip>
  </page>

  <page id="next">
    <title>What comes next?</title>
    <text>
      So far the losing starts are [lost: fibonacci(1)], [lost: fibonacci(2)], [lost: fibonacci(3)],
      [lost: fibonacci(5)] and [lost: fibonacci(8)]. Guess the next one.
    </text>
    <choose position="fibonacci(8)" ask="lost">
      <option position="fibonacci(11)"/>
      <option position="fibonacci(12)"/>
      <option position="fibonacci(13)"/>
      <hint>Add two neighbours in the list.</hint>
      <done>Each is the sum of the two before it. These are the Fibonacci numbers.</done>
    </choose>
  </page>

  <page id="trap">
    <title>Do not rush</title>
    <text>
      It is tempting to go straight to the [term fibonacci: Fibonacci number] 8. But what may your
      opponent take then?
    </text>
    <move position="fibonacci(12)">
      <hint>Treat the 4 matches beyond 8 as a small game. How did you win from 4?</hint>
      <done>12 is 8 + 3 + 1, and you took the smallest of those three Fibonacci numbers.</done>
    </move>
  </page>

  <page id="parts" theory="nim-sum">
    <title>The smallest part</title>
    <text>
      Break the row into [term zeckendorf: Fibonacci parts], each time the largest that fits. You
      win exactly when you may take the whole of the smallest part.
    </text>
    <move position="fibonacci(20)">
      <hint>The largest part of 20 is 13. Go on with the 7 that is left.</hint>
    </move>
  </page>

  <page id="why" theory="nim-sum">
    <title>Why it works</title>
    <text>
      Once you have taken a smallest part, your opponent can never take one, and you always can.
    </text>
    <proof>
      <step position="fibonacci(20)" show="figure" winning-move="A-2">
        Two parts are never neighbours among the Fibonacci numbers, so each is more than twice the
        next smaller one. Take the smallest.
      </step>
      <step position="fibonacci{4}(18)" show="figure" move="A-2">
        Your opponent’s limit is now below the next part, so they can only break into it.
      </step>
      <step position="fibonacci{4}(16)" show="figure">
        Here your opponent took 2 from the part 5, and left a new smallest part, 3. That part is
        never more than twice the amount taken.
      </step>
      <step position="fibonacci{4}(16)" show="figure">
        Suppose it were more. Then it would be no neighbour of any part of the amount taken, and the
        5 could be written as several parts. But a Fibonacci number is always one part.
      </step>
      <step position="fibonacci{4}(16)" show="figure" winning-move="A-3">
        So you may take the new smallest part. Only you ever finish a part, and so you take the last
        match.
      </step>
    </proof>
  </page>

  <page id="game" theory="nim-sum">
    <title>Part by part</title>
    <text>Find the parts afresh at each turn, and take the smallest.</text>
    <win position="fibonacci(17)" show="figure"/>
  </page>

  <page id="own-numbers" theory="nim-sum">
    <title>Your own numbers</title>
    <text>
      A Fibonacci number is a single part, and the first move may not take it all. That is why those
      starts lose.
    </text>
    <try position="fibonacci(12)" show="figure"/>
  </page>
</lesson>
