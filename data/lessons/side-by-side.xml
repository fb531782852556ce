<?xml version="1.0" encoding="UTF-8"?>
<lesson id="side-by-side" version="1" theory="none">
  <title>Side by side</title>

  <page id="two-losers">
    <title>Two games at once</title>
    <text>
      Put two positions side by side. On your turn you move in one of them, whichever you like, and
      the last match of all wins. This is their [term orthogonal-sum: orthogonal sum], written with
      ⊥. Both sides here are losing.
    </text>
    <judge position="1 1" beside="2 2">
      <done>[lost: 1 1 ⊥ 2 2] is losing too. Next, find out how to hold on to that in play.</done>
    </judge>
  </page>

  <page id="follow">
    <title>Follow your opponent</title>
    <text>
      Both [lost: 1 2 3] and [lost: 2 2] are losing, and the computer begins. You know how to answer
      on each side by itself.
    </text>
    <sides position="1 2 3" beside="2 2">
      <hint>
        Answer on the side where the computer has just moved, and make that side losing again.
      </hint>
      <done>You never had to think about both sides at once.</done>
    </sides>
  </page>

  <page id="loser-and-winner">
    <title>A losing side and a winning side</title>
    <text>The left is losing again, but the right, [won: 1 4], is not.</text>
    <move position="1 2 3" beside="1 4">
      <hint>Make both sides losing.</hint>
      <done>A losing side changes nothing: the whole goes as the other side does.</done>
    </move>
  </page>

  <page id="two-winners">
    <title>Two winning sides</title>
    <text>One case is left. A single match is winning by itself.</text>
    <judge position="1" beside="1"/>
  </page>

  <page id="either-way">
    <title>Do two wins always cancel?</title>
    <text>
      [lost: 1 ⊥ 1] is losing. Now the right side is a row of 2, which is also winning by itself.
    </text>
    <judge position="1" beside="2">
      <done>
        [won: 1 ⊥ 2] is winning. So two winning sides can go either way, and “winning” does not tell
        us enough.
      </done>
    </judge>
  </page>

  <page id="why">
    <title>A losing side never matters</title>
    <text>
      If X is losing, then X ⊥ Y is losing exactly when Y is. So a losing group of rows, a block,
      can be added or removed freely.
    </text>
    <proof>
      <step position="1 2 3" beside="2 2" move="C-2">
        First let both sides be losing. Your opponent moves on one side, which makes that side
        winning.
      </step>
      <step position="1 2 1" beside="2 2" winning-move="B-2">
        So you have a move on the same side that makes it losing again.
      </step>
      <step position="1 0 1" beside="2 2">
        Both are losing once more. You always have a reply, so the last move is yours.
      </step>
      <step position="1 2 3" beside="2 5" winning-move="E-3">
        If instead the right side is winning, move first and make it losing. Then your opponent is
        the one with two losing sides.
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change either side. Try to find two more winning sides that cancel.</text>
    <try position="2 2" beside="1 3" law="sides"/>
  </page>
</lesson>
