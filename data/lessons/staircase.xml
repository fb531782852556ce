<?xml version="1.0" encoding="UTF-8"?>
<lesson id="staircase" version="1">
  <title>Nim in disguise</title>

  <page id="steps" theory="none">
    <title>A staircase</title>
    <text>
      Each row is a step, and row A is the lowest. A move sends any number of matches one step down:
      from B to A, or from A off the board. The last move wins.
    </text>
    <move position="staircase(2,1)">
      <hint>The match on B needs two moves to leave. Who should make the first of them?</hint>
    </move>
  </page>

  <page id="map" theory="none">
    <title>A map of two steps</title>
    <text>Find the losing positions of this small staircase. Here the two rows are not alike.</text>
    <grid position="staircase(0,0)" size="3" given="0,0">
      <done>You lose exactly when row A is empty. Row B makes no difference.</done>
    </grid>
  </page>

  <page id="pass-on" theory="none">
    <title>Why row B does not count</title>
    <text>Row A is empty, and the computer must begin. Can you keep it empty?</text>
    <win position="staircase(0,4)">
      <hint>Whatever comes down to row A, send it on.</hint>
      <done>A move from row B is no help, since you pass the same matches on.</done>
    </win>
  </page>

  <page id="three-steps" theory="none">
    <title>A third step</title>
    <text>Now row C feeds row B. Go through the sizes of row C. Just one of them is losing.</text>
    <strip position="staircase(2,1,3)">
      <done>The losing one is [lost: staircase(2,1,2)], where rows A and C are equal.</done>
    </strip>
  </page>

  <page id="pattern">
    <title>Find the hidden game</title>
    <text>
      [lost: staircase(0,4,0)], [lost: staircase(2,1,2)] and [lost: staircase(3,5,3)] are all
      losing. Some of the rows are playing ordinary Nim.
    </text>
    <choose position="staircase(3,5,3)">
      <question>Which rows?</question>
      <option position="staircase(1,2,3)" winning-move="C-2">
        <label>All three</label>
        <why>As Nim, [lost: 1 2 3] loses. On the staircase, moving 2 down from row C wins.</why>
      </option>
      <option position="staircase(2,2,1)" winning-move="A-1">
        <label>A and B</label>
        <why>Rows A and B are equal in [won: staircase(2,2,1)], but taking 1 from row A wins.</why>
      </option>
      <option right="yes" position="staircase(3,5,3)" focus="A C">
        <label>A and C</label>
        <why>Only the odd steps count: the first, the third, the fifth and so on.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why only the odd steps count</title>
    <text>
      A staircase is losing exactly when its odd steps, the rows A, C, E and so on, have a [term
      nim-sum: nim-sum] of 0.
    </text>
    <proof>
      <step position="staircase(3,2,3,2)" show="figure" focus="A C">
        The odd steps have the nim-sum 0, and your opponent must move.
      </step>
      <step position="staircase(3,2,3,2)" show="figure" move="D-2">
        Every move changes exactly one odd step, by filling it or by draining it. So the nim-sum
        cannot stay 0.
      </step>
      <step position="staircase(3,2,5,0)" show="figure" winning-move="C-2">
        Now Nim gives you a move that makes it 0 again, by shortening an odd step. Those matches
        land on an even step or leave, so they no longer count.
      </step>
      <step position="staircase(3,4,3,0)" show="figure">
        You always have an answer. Matches only go down, so the game ends, and the last move is
        yours.
      </step>
    </proof>
  </page>

  <page id="all-moves">
    <title>More ways than in Nim</title>
    <text>A Nim row can only shrink. An odd step can also grow.</text>
    <all-moves position="staircase(1,3,3)">
      <hint>Make rows A and C equal. Either of them can be the one that changes.</hint>
    </all-moves>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change rows B and D as you like. Who wins depends only on rows A and C.</text>
    <try position="staircase(3,2,5,4)"/>
  </page>
</lesson>
