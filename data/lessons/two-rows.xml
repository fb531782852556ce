<?xml version="1.0" encoding="UTF-8"?>
<lesson id="two-rows" version="1" theory="none">
  <title>Two rows</title>

  <page id="map">
    <title>A map of all the positions</title>
    <text>
      With two rows, each position is a cell in a grid. The corner, with no matches, is an L. Taking
      from row A moves you up, and taking from row B moves you left. Swapping the rows changes
      nothing, so each answer fills its twin too.
    </text>
    <grid size="4" given="0,0">
      <done>The L cells have made a shape.</done>
    </grid>
  </page>

  <page id="pattern">
    <title>What do the L cells share?</title>
    <text>
      Here is more of the same map. Look at the two numbers of each [term losing: losing position].
    </text>
    <grid size="6" given="*"/>
    <choose position="3 5">
      <question>When do you lose?</question>
      <option position="2 4" winning-move="B-2">
        <label>The total is even</label>
        <why>[won: 2 4] has an even total, but taking 2 from row B wins.</why>
      </option>
      <option right="yes" position="4 4" focus="A B">
        <label>The rows are equal</label>
        <why>Two rows are losing exactly when they are equal.</why>
      </option>
      <option position="0 3" winning-move="B-3">
        <label>One row is empty</label>
        <why>[won: 0 3] has an empty row, but taking all of row B wins.</why>
      </option>
    </choose>
  </page>

  <page id="equalise">
    <title>Off the map</title>
    <text>These rows are too long for the map, but you no longer need it.</text>
    <move position="6 11">
      <hint>Leave two equal rows.</hint>
    </move>
  </page>

  <page id="mirror">
    <title>Be the mirror</title>
    <text>
      Now the rows are equal, and the computer must begin. Whatever it does, can you give it equal
      rows again?
    </text>
    <win position="6 6">
      <hint>Take just as many as the computer did, but from the other row.</hint>
      <done>Copying each move in the other row is called the mirror strategy.</done>
    </win>
  </page>

  <page id="why">
    <title>Why the mirror never fails</title>
    <text>
      Two rows are losing exactly when they are equal. The [term mirror: mirror] proves it for rows
      of any length.
    </text>
    <proof>
      <step position="5 5">Your opponent faces equal rows, such as [lost: 5 5].</step>
      <step position="5 5" move="A-3">
        They can change only one row, so they must make the rows unequal.
      </step>
      <step position="2 5" winning-move="B-3">
        The other row is still whole, so you can always take the same number there.
      </step>
      <step position="2 2">
        The rows are equal again. You have a reply to every move, so the last move is yours.
      </step>
      <step position="3 7" winning-move="B-4">
        And from unequal rows, such as [won: 3 7], you shorten the longer one and become the mirror
        yourself.
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      Try any two rows. Three rows are far harder, and the course has two routes to them: “The
      trick” shows how to win, and “Why it works” lets you discover it.
    </text>
    <try position="9 4"/>
  </page>
</lesson>
