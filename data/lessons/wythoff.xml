<?xml version="1.0" encoding="UTF-8"?>
<lesson id="wythoff" version="1" theory="none">
  <title>Wythoff’s game</title>

  <page id="both">
    <title>One more kind of move</title>
    <text>
      Take any number from one row, as in Nim, or take the same number from both rows. The last
      match wins. In Nim, [lost: 3 3] is losing.
    </text>
    <move position="wythoff(3,3)">
      <hint>Use the new kind of move.</hint>
      <done>The mirror is broken, and so is the nim-sum. This game needs a map of its own.</done>
    </move>
  </page>

  <page id="map">
    <title>A new map</title>
    <text>
      A move goes up, left, or diagonally up and left, like a queen in chess. You win if you can
      reach an L.
    </text>
    <grid position="wythoff(0,0)" size="4" given="0,* *,0">
      <done>The first losing pair after the corner is [lost: wythoff(1,2)].</done>
    </grid>
  </page>

  <page id="further">
    <title>Further out</title>
    <text>Each L rules out the rest of the three lines that lead to it. Find the next one.</text>
    <grid position="wythoff(0,0)" size="6" given="0..3,0..3 0..1,* *,0..1">
      <done>The next losing pair is [lost: wythoff(3,5)].</done>
    </grid>
  </page>

  <page id="next-pair">
    <title>What comes next?</title>
    <text>
      The losing pairs go [lost: wythoff(1,2)], [lost: wythoff(3,5)], [lost: wythoff(4,7)]. Look at
      their differences, and at the numbers that they have used up.
    </text>
    <choose position="wythoff(4,7)" ask="lost">
      <option position="wythoff(5,9)"/>
      <option position="wythoff(6,9)"/>
      <option position="wythoff(6,10)"/>
      <hint>The differences are 1, 2 and 3. Which is the smallest number not yet in a pair?</hint>
      <done>
        Each pair starts with the smallest number not yet used, and the difference grows by 1.
      </done>
    </choose>
  </page>

  <page id="why">
    <title>Why those pairs lose</title>
    <text>
      Start from [lost: wythoff(0,0)]. Then every number is in exactly one pair, and every
      difference belongs to exactly one pair.
    </text>
    <proof>
      <step position="wythoff(4,7)" move="B-2">
        A move in one row keeps the other number. No other pair has that number.
      </step>
      <step position="wythoff(4,7)" move="A-2,B-2">
        A move in both rows keeps the difference. No other pair has that difference. So no move
        leads from a pair to a pair.
      </step>
      <step position="wythoff(4,9)" winning-move="B-2">
        From anywhere else, find the partner of the shorter row. If the other row is longer than
        that, cut it down: here to [lost: wythoff(4,7)].
      </step>
      <step position="wythoff(6,8)" winning-move="A-3,B-3">
        If not, the difference belongs to an earlier pair, and you reach it by taking from both
        rows: here [lost: wythoff(3,5)].
      </step>
    </proof>
  </page>

  <page id="game">
    <title>From pair to pair</title>
    <text>
      This larger map starts at the bottom left, and its losing pairs lie along two lines. Leave one
      of them every time, until nothing is left.
    </text>
    <win position="wythoff(8,11)" show="figure">
      <hint>Is there a pair with the same difference, or one that shares a row?</hint>
    </win>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      The pair with the difference n starts with n times the [term golden-ratio: golden ratio],
      rounded down. For 5 that gives [lost: wythoff(8,13)].
    </text>
    <try position="wythoff(8,12)"/>
  </page>
</lesson>
