<?xml version="1.0" encoding="UTF-8"?>
<lesson id="misere" version="2">
  <title>When the last match loses</title>
  <teaser position="misere 1 1 4">Turn the goal around. How much of the trick still works?</teaser>

  <page id="singles">
    <title>Turn the goal around</title>
    <text>
      Some people play that whoever takes the last match loses. That’s called [term misere: misère
      play]. Start with single matches, where nobody has a real choice.
    </text>
    <judge position="misere 1 1 1" deal="misere [1 1|1 1 1 1|1 1 1 1 1]">
      <done>
        You take one, they take one, and you’re stuck with the last. An odd number of single matches
        is a trap now.
      </done>
    </judge>
  </page>

  <page id="one-long-row">
    <title>One long row</title>
    <text>
      Call a row long if it has two matches or more. There’s only one here, so you get to decide how
      many single matches are left.
    </text>
    <move position="misere 1 1 4" deal="misere 1 1 [2..6]">
      <hint>Try to leave an odd number of single matches.</hint>
      <done>You left [lost: misere 1 1 1]. Making the nim-sum 0 would have lost this time.</done>
    </move>
  </page>

  <page id="one-long-row-again">
    <title>Count again</title>
    <text>It’s the same idea, but count carefully. An empty row doesn’t count at all.</text>
    <move position="misere 1 0 5" deal="misere [0|1 1 0] 1 [2..6]">
      <done>
        With just one long row you can always win. Leave one match in it or none, whichever makes an
        odd number of single matches.
      </done>
    </move>
  </page>

  <page id="two-long-rows">
    <title>Two long rows</title>
    <text>
      In ordinary Nim, two equal rows are a trap. Is it the other way round now? Try a few moves
      before you answer.
    </text>
    <judge position="misere 2 2" deal="misere [2..4] [2..4]">
      <done>[lost: misere 2 2] is still a trap. Only the very end of the game is different.</done>
    </judge>
  </page>

  <page id="why">
    <title>Play as usual, until the end</title>
    <text>Here’s the whole plan, and why it works.</text>
    <proof result="misere">
      <text>
        While there are two or more long rows, leave a nim-sum of 0. When there’s just one, leave an
        odd number of single matches.
      </text>
      <step position="misere 1 2 3" show="sum">
        Say you’ve left a nim-sum of 0, with two or more long rows. Any move spoils the 0, so you
        can play as usual.
      </step>
      <step position="misere 1 1 5" show="pairs">
        <text>When you leave a nim-sum of 0, you never leave just one long row.</text>
        <question>Why not?</question>
        <option>
          <label>The total would be odd</label>
          <why>Not always. [rows: 1 1 4] has one long row and an even total.</why>
        </option>
        <option right="yes">
          <label>Its biggest bundle would have no partner</label>
          <why>The other rows have only bundles of 1.</why>
        </option>
      </step>
      <step position="misere 1 2 3" move="B-1">
        A move changes only one row, so long rows disappear one at a time. It has to be your
        opponent who leaves just one.
      </step>
      <step position="misere 1 1 3" ask="move">
        <text>That’s your moment to change the plan.</text>
        <question>Leave an odd number of single matches.</question>
        <done>Now you take turns, and your opponent gets the last match.</done>
      </step>
    </proof>
  </page>

  <page id="marienbad">
    <title>Marienbad</title>
    <text>
      In the film “Last Year at Marienbad”, a man wins with these rows every time. Now it’s your
      turn to be him.
    </text>
    <win position="misere 1 3 5 7" show="sum" deal="misere [1..3] [3..5] [5..7]">
      <hint>Make the nim-sum 0, unless that would leave only single matches.</hint>
    </win>
    <again>Make the nim-sum 0, unless that would leave only single matches.</again>
  </page>

  <check>
    <move deal="misere 1 1 [3..7]"/>
    <move deal="misere [1|1 1 1] [3..7]"/>
    <move deal="misere [1..3] [2..3] [4..7]" show="digits"/>
  </check>

  <recap>
    <point>When the last match loses, play as usual while there are two or more long rows.</point>
    <point>With just one long row, leave an odd number of single matches.</point>
  </recap>
</lesson>
