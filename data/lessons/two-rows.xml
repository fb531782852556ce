<?xml version="1.0" encoding="UTF-8"?>
<lesson id="two-rows" version="2" theory="none">
  <title>Two rows</title>
  <teaser position="5 5">
    There’s a way to win with two rows that needs no arithmetic at all.
  </teaser>

  <page id="map">
    <title>A map for two rows</title>
    <text>
      Each cell is a position. The numbers down the side are for row A, and those along the top are
      for row B. A move takes you up or to the left. Can you reach a gold trap?
    </text>
    <grid size="4" given="0,* *,0">
      <done>
        Swapping the rows changes nothing, so you got half the map for free. Look at the shape that
        the traps make.
      </done>
    </grid>
  </page>

  <page id="pattern">
    <title>What do the traps share?</title>
    <text>Here’s more of the same map. Look at the two numbers of each gold cell.</text>
    <grid size="6" given="*"/>
    <choose>
      <question>When are two rows a trap?</question>
      <option position="2 4" winning-move="B-2">
        <label>When the total is even</label>
        <why>
          An even total isn’t the reason. [won: 2 4] has an even total too, and you can win it.
        </why>
      </option>
      <option right="yes" position="4 4" focus="A B">
        <label>When they’re equal</label>
        <why>Every gold cell has two equal rows, and no other cell does.</why>
      </option>
      <option position="0 3" winning-move="B-3">
        <label>When one is empty</label>
        <why>An empty row isn’t the reason. From [won: 0 3] you just take all of row B.</why>
      </option>
    </choose>
  </page>

  <page id="equalise">
    <title>Off the map</title>
    <text>These rows are too long for the map, but you don’t need it any more.</text>
    <move position="6 11" deal="[3..7] [8..11]">
      <hint>Leave two equal rows.</hint>
    </move>
  </page>

  <page id="mirror">
    <title>Be the mirror</title>
    <text>
      This time the rows start out equal, and the computer has to go first. Whatever it does, can
      you give it equal rows again?
    </text>
    <win position="6 6" deal="[a=4..7] [a]">
      <hint>Take just as many as the computer did, but from the other row.</hint>
      <done>Copying each move in the other row is called the mirror strategy.</done>
    </win>
  </page>

  <page id="why">
    <title>Why the mirror never fails</title>
    <text>The [term mirror: mirror] works for rows of any length, and here’s why.</text>
    <proof result="two-rows">
      <text>Two rows are a trap exactly when they’re equal.</text>
      <method>
        We use induction: suppose that we know this already for all positions with fewer matches.
      </method>
      <step position="5 5" move="A-3">
        From equal rows, your opponent can change only one of them. So the rows end up
        unequal.
      </step>
      <step position="2 5" ask="move">
        <text>From unequal rows, you can always shorten the longer one until they’re equal.</text>
        <question>Do that here.</question>
      </step>
      <step position="2 2">
        Those equal rows have fewer matches, so we know that they’re a trap. That makes unequal rows
        a win.
      </step>
      <step position="5 5">
        So every move from equal rows hands you a win, and equal rows are a trap. The smallest case
        is no matches at all.
      </step>
    </proof>
  </page>

  <check>
    <judge deal="[[a=3..8] [a]|[3..8] [3..8]]"/>
    <move deal="[[3..6] [7..11]|[7..11] [3..6]]"/>
    <win deal="[3..5] [6..8]"/>
  </check>

  <recap>
    <point>Two equal rows are a trap.</point>
    <point>Make the rows equal, and then copy every move in the other row.</point>
  </recap>
</lesson>
