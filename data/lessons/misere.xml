<?xml version="1.0" encoding="UTF-8"?>
<lesson id="misere" version="1">
  <title>When the last match loses</title>

  <page id="singles">
    <title>Turn the goal around</title>
    <text>
      Nim is often played so that whoever takes the last match loses. That is called [term misere:
      misère play]. Start with the simplest case, where no one has any choice.
    </text>
    <judge position="misere 1 1 1">
      <done>
        With only single matches, an odd number loses and an even number wins. That is the opposite
        of ordinary Nim.
      </done>
    </judge>
  </page>

  <page id="one-long-row">
    <title>One long row</title>
    <text>
      Only one row holds more than one match, so you decide how many singles there will be. Remember
      that the last match loses.
    </text>
    <move position="misere 1 1 4">
      <hint>Leave an odd number of single matches.</hint>
      <done>You left [lost: misere 1 1 1]. Making the nim-sum 0 would have lost.</done>
    </move>
  </page>

  <page id="one-long-row-again">
    <title>Count again</title>
    <text>The same idea, with a different count. Empty rows do not count at all.</text>
    <move position="misere 1 0 5">
      <done>
        With one long row, the player to move always wins: cut it to 1 or to 0, whichever leaves an
        odd number.
      </done>
    </move>
  </page>

  <page id="two-long-rows">
    <title>Two long rows</title>
    <text>
      In ordinary Nim, two equal rows lose. You might expect the opposite now. Try both kinds of
      move before you answer.
    </text>
    <judge position="misere 2 2">
      <done>
        [lost: misere 2 2] is losing under both rules. Only the very end of the game is different.
      </done>
    </judge>
  </page>

  <page id="why">
    <title>Play as usual, until the end</title>
    <text>
      Play ordinary Nim, until your move would leave only single matches. Then leave an odd number
      of them.
    </text>
    <proof>
      <step position="misere 1 2 3" show="sum">
        Keep leaving a nim-sum of 0, as in [lost: misere 1 2 3].
      </step>
      <step position="misere 1 1 5" show="binary" focus="C">
        A position with just one long row, like this one, never has the nim-sum 0, since that row’s
        largest bundle has no partner.
      </step>
      <step position="misere 1 2 3" move="B-1">
        A move shortens only one row, so the long rows go one at a time. You never leave just one,
        so your opponent must, as here.
      </step>
      <step position="misere 1 1 3" winning-move="C-2">
        That is your moment. Cut the long row so that an odd number of singles is left.
      </step>
    </proof>
  </page>

  <page id="marienbad">
    <title>Marienbad</title>
    <text>
      Rows of 1, 3, 5 and 7 are famous from the film “Last Year at Marienbad”. The last match loses,
      and the computer begins.
    </text>
    <win position="misere 1 3 5 7" show="sum">
      <hint>Make the nim-sum 0, unless that would leave only single matches.</hint>
    </win>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change the rows, and find where the winning move differs from ordinary Nim.</text>
    <try position="misere 1 2 4"/>
  </page>
</lesson>
