<?xml version="1.0" encoding="UTF-8"?>
<lesson id="one-or-two" version="1" theory="none">
  <title>Take 1 or 2</title>

  <page id="two-left">
    <title>A simpler game</title>
    <text>
      To find the secret of Nim, start with an easier game. There is one row, and you may take only
      1 or 2 matches. The last match still wins. Begin at the very end.
    </text>
    <move position="sub{1,2}(2)">
      <done>With 1 or 2 matches left, the player to move takes them and wins.</done>
    </move>
  </page>

  <page id="three-left">
    <title>Three left</title>
    <text>Now there are three. You have only two possible moves, so you can try both.</text>
    <judge position="sub{1,2}(3)">
      <done>
        Take 1, and your opponent takes 2. Take 2, and your opponent takes 1. So [lost: sub{1,2}(3)]
        is a trap for whoever must move.
      </done>
    </judge>
  </page>

  <page id="set-the-trap">
    <title>Set the trap</title>
    <text>You would hate to be left with three matches. So would your opponent.</text>
    <move position="sub{1,2}(5)">
      <hint>Leave exactly three.</hint>
      <done>
        You did not have to think to the end of the game. It was enough to reach a trap that you
        already knew.
      </done>
    </move>
  </page>

  <page id="work-back">
    <title>Work back from the end</title>
    <text>
      Keep going, one size at a time. W means that the player to move wins, and L that they lose. If
      a move takes you to an L, you win, because then it is your opponent who stands there.
    </text>
    <strip position="sub{1,2}(9)" given="0..3">
      <done>
        The traps are [lost: sub{1,2}(0)], [lost: sub{1,2}(3)], [lost: sub{1,2}(6)] and [lost:
        sub{1,2}(9)]. Do you see a pattern?
      </done>
    </strip>
  </page>

  <page id="predict">
    <title>Jump ahead</title>
    <text>Use the pattern to predict a trap that you have not worked out.</text>
    <strip position="sub{1,2}(9)" given="*"/>
    <choose position="sub{1,2}(14)" ask="lost">
      <option position="sub{1,2}(10)"/>
      <option position="sub{1,2}(11)"/>
      <option position="sub{1,2}(12)"/>
      <option position="sub{1,2}(14)"/>
      <hint>The traps so far are three apart.</hint>
      <done>The player to move loses exactly when the number of matches is a multiple of 3.</done>
    </choose>
  </page>

  <page id="why">
    <title>Why it always works</title>
    <text>A pattern could stop at any time. Here is why this one never does.</text>
    <proof>
      <step position="sub{1,2}(9)">
        Suppose that your opponent must move from a multiple of 3, such as [lost: sub{1,2}(9)].
      </step>
      <step position="sub{1,2}(9)" move="A-1">
        If they take 1, you take 2. If they take 2, you take 1.
      </step>
      <step position="sub{1,2}(8)" winning-move="A-2">
        Either way, the two of you take 3 together.
      </step>
      <step position="sub{1,2}(6)">
        So they face a multiple of 3 again. That goes on down to 0, and the move that reaches 0 is
        always yours.
      </step>
    </proof>
  </page>

  <page id="win">
    <title>Use it</title>
    <text>There are thirteen matches, and you begin.</text>
    <win position="sub{1,2}(13)">
      <hint>Leave a multiple of 3, every time.</hint>
    </win>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Set the row to any length. A star marks the winning move, if there is one.</text>
    <try position="sub{1,2}(11)"/>
  </page>
</lesson>
