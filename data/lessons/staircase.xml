<?xml version="1.0" encoding="UTF-8"?>
<lesson id="staircase" version="2">
  <title>The staircase</title>
  <teaser position="staircase(3,2,5,4)">
    Matches tumble down the stairs. Only some of the steps matter.
  </teaser>

  <page id="steps" theory="none">
    <title>Down the stairs</title>
    <text>
      Each row is a step, and row A is the lowest. Move as many matches as you like one step down:
      from B to A, or from A off the board. Whoever makes the last move wins.
    </text>
    <move position="staircase(2,1)" deal="staircase([2..4],[1..2])">
      <hint>Try emptying row A. What can your opponent do then?</hint>
    </move>
  </page>

  <page id="map" theory="none">
    <title>A map of two steps</title>
    <text>
      Find the traps on this little staircase. Take care, because this time the two rows aren’t
      alike.
    </text>
    <grid position="staircase(0,0)" size="3" given="0,0">
      <done>It’s a trap exactly when row A is empty. Row B makes no difference.</done>
    </grid>
  </page>

  <page id="pass-on" theory="none">
    <title>Why row B doesn’t count</title>
    <text>Row A is empty, and the computer has to go first. Can you keep it empty?</text>
    <win position="staircase(0,4)" deal="staircase(0,[3..6])">
      <hint>Whatever comes down to row A, send it on.</hint>
      <done>Moving from row B is no help, because you just pass the same matches on.</done>
    </win>
  </page>

  <page id="three-steps" theory="none">
    <title>A third step</title>
    <text>
      Now there’s a row C above row B. Try row C with no matches, then one, then two, then three.
      Just one of those is a trap.
    </text>
    <strip position="staircase(2,1,3)">
      <done>The trap is [lost: staircase(2,1,2)], where rows A and C are equal.</done>
    </strip>
  </page>

  <page id="pattern">
    <title>Find the hidden game</title>
    <text>
      [lost: staircase(0,4,0)], [lost: staircase(2,1,2)] and [lost: staircase(3,5,3)] are all traps.
      Some of the rows behave just like Nim rows.
    </text>
    <choose position="staircase(3,5,3)">
      <question>Which rows?</question>
      <option position="staircase(1,2,3)" winning-move="C-2">
        <label>All three</label>
        <why>
          Then this would be a trap, as [lost: 1 2 3] is in Nim. But moving 2 down from row C wins.
        </why>
      </option>
      <option position="staircase(2,2,1)" winning-move="A-1">
        <label>A and B</label>
        <why>Then this would be a trap, since A and B are equal. But taking 1 from row A wins.</why>
      </option>
      <option right="yes" position="staircase(3,5,3)" focus="A C">
        <label>A and C</label>
        <why>Only the odd steps count: the first, the third, the fifth and so on.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why only the odd steps count</title>
    <text>The odd steps are rows A, C, E and so on.</text>
    <proof result="staircase">
      <text>A staircase is a trap exactly when its odd steps have the nim-sum 0.</text>
      <step position="staircase(3,2,3,2)" show="figure">
        <text>If their nim-sum is 0, every move spoils it.</text>
        <question>Why?</question>
        <option>
          <label>Every move takes from an odd step</label>
          <why>Not every move does. Moving from row D adds matches to row C.</why>
        </option>
        <option right="yes">
          <label>Every move changes exactly one odd step</label>
        </option>
      </step>
      <step position="staircase(3,2,5,0)" show="figure" ask="move">
        <text>
          If it isn’t 0, Nim tells you which odd step to shorten. Those matches land on an even step
          or leave, so they stop counting.
        </text>
        <question>Make the nim-sum 0.</question>
      </step>
      <step position="staircase(3,4,3,0)" show="figure">
        So you always have an answer. Matches only go down, so the game ends, and the last move is
        yours.
      </step>
    </proof>
  </page>

  <page id="all-moves">
    <title>More ways than in Nim</title>
    <text>A Nim row can only shrink, but an odd step can also grow.</text>
    <all-moves position="staircase(1,3,3)" deal="staircase([1..2],[3..4],[3..4])">
      <hint>Make rows A and C equal. You can change either of them.</hint>
    </all-moves>
  </page>

  <check>
    <judge deal="staircase([2..4],[1..5],[2..4],[1..3])"/>
    <move deal="staircase([1..6],[1..3],[2..6],[1..3])"/>
    <win deal="staircase([1..4],[1..3],[2..4])"/>
  </check>

  <recap>
    <point>On a staircase, play Nim with the odd steps.</point>
    <point>If your opponent adds matches to an odd step, pass them on.</point>
  </recap>
</lesson>
