<?xml version="1.0" encoding="UTF-8"?>
<lesson id="winning-and-losing" version="2" theory="none">
  <title>Traps and wins</title>
  <teaser position="1 2">
    One method solves every game like this, even one that you’ve never played.
  </teaser>

  <page id="every-move">
    <title>A map of Nim</title>
    <text>
      We’re back in Nim, so you can take any number from one row. This map shows everything that can
      happen from two rows of 2. Work backwards from the end, just as before.
    </text>
    <graph position="2 2" given="1">
      <done>Two rows of 2 are a trap. Both arrows lead to a win for your opponent.</done>
    </graph>
  </page>

  <page id="one-is-enough">
    <title>Two bad moves out of three</title>
    <text>
      The position with the ring has a W, yet only one of its three arrows leads to a trap.
    </text>
    <choose position="1 2" show="graph">
      <question>Is it really a win?</question>
      <option>
        <label>No, because most moves lose</label>
        <why>You don’t have to make the bad moves. You get to choose.</why>
      </option>
      <option right="yes" position="1 2" show="graph" winning-move="B-1">
        <label>Yes, because one move wins</label>
        <why>One good move is all you need. It’s only a trap when every move fails.</why>
      </option>
      <option>
        <label>It’s down to luck</label>
        <why>There are no dice. You decide which arrow to follow.</why>
      </option>
    </choose>
  </page>

  <page id="the-rule">
    <title>Could a map get stuck?</title>
    <text>Let’s see why working backwards always gives an answer, however big the game is.</text>
    <proof result="winning-or-losing">
      <text>If some move leads to a trap, the position is a win. If none does, it’s a trap.</text>
      <method>
        We start with the shortest games, and use those to settle longer and longer ones. That’s
        called induction.
      </method>
      <step position="1 2" show="graph">
        Take any position, and suppose that we’ve settled all the positions that end sooner. Its
        arrows all lead to those.
      </step>
      <step position="1 2" show="graph" winning-move="B-1">
        If one arrow leads to a trap, follow it. Your opponent loses, so you have a win.
      </step>
      <step position="2 2" show="graph">
        <text>If no arrow leads to a trap, you’re in a trap yourself.</text>
        <question>Why?</question>
        <option>
          <label>You have no moves</label>
          <why>You may have plenty. From two rows of 2 there are two arrows.</why>
        </option>
        <option right="yes">
          <label>Any move hands over a win</label>
        </option>
      </step>
      <step>
        One of those two things must happen, so this position is settled too. In the same way, so is
        every other.
      </step>
    </proof>
  </page>

  <page id="new-game">
    <title>Solve a new game</title>
    <text>Try the method on a game that you haven’t met. This time you may take 1, 2 or 3.</text>
    <strip position="sub{1,2,3}(8)" given="0">
      <done>
        The traps are the multiples of 4. You found them just by working backwards.
      </done>
    </strip>
  </page>

  <page id="twenty-one">
    <title>The game of 21</title>
    <text>
      This is an old party game: 21 matches, and you take 1, 2 or 3. You’ve just worked out how to
      win it.
    </text>
    <win position="sub{1,2,3}(21)" deal="sub{1,2,3}([13..19])">
      <hint>Try to leave a multiple of 4.</hint>
      <done>You left a trap every time, so the computer never had a chance.</done>
    </win>
  </page>

  <check>
    <graph deal="[1 3|1 1 2|sub{1,3}(5)|sub{2,3}(6)]" given="1"/>
    <win deal="sub{1,2,3}([13..15])"/>
  </check>

  <recap>
    <point>A position is a win if even one move leads to a trap.</point>
    <point>It’s a trap if no move does.</point>
    <point>When you may take 1, 2 or 3, leave a multiple of 4.</point>
  </recap>
</lesson>
