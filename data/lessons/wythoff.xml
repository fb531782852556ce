<?xml version="1.0" encoding="UTF-8"?>
<lesson id="wythoff" version="2" theory="none">
  <title>Wythoff’s game</title>
  <teaser position="wythoff(3,5)">
    One extra move breaks the mirror, and brings in the golden ratio.
  </teaser>

  <page id="both">
    <title>One more kind of move</title>
    <text>
      Take any number from one row, as in Nim, or take the same number from both rows. The last
      match wins. In Nim, [lost: 3 3] would be a trap.
    </text>
    <move position="wythoff(3,3)" deal="wythoff([a=4..6],[a])">
      <hint>Use the new kind of move.</hint>
      <done>Equal rows aren’t a trap any more. This game needs a map of its own.</done>
    </move>
  </page>

  <page id="map">
    <title>A new map</title>
    <text>
      On this map you move like a queen in chess, but only up, left, or diagonally up and left. You
      can win from any cell that has a move to a trap.
    </text>
    <grid position="wythoff(0,0)" size="4" given="0,* *,0">
      <done>The first trap after the corner is [lost: wythoff(1,2)].</done>
    </grid>
  </page>

  <page id="further">
    <title>Further out</title>
    <text>
      You can win from any cell that lines up with an earlier trap. Look for a cell that doesn’t.
    </text>
    <grid position="wythoff(0,0)" size="6" given="0..3,0..3 0..2,* *,0..2">
      <done>The next trap is [lost: wythoff(3,5)].</done>
    </grid>
  </page>

  <page id="next-pair">
    <title>What comes next?</title>
    <text>
      The traps go [lost: wythoff(1,2)], [lost: wythoff(3,5)], [lost: wythoff(4,7)]. Look at the
      difference in each pair, and at which numbers have been used.
    </text>
    <choose position="wythoff(4,7)" ask="lost">
      <option position="wythoff(5,9)"/>
      <option position="wythoff(6,9)"/>
      <option position="wythoff(6,10)"/>
      <hint>
        The differences are 1, 2 and 3. What’s the smallest number that isn’t in a pair yet?
      </hint>
      <done>
        Each pair starts with the smallest unused number, and its difference is 1 more than the
        last.
      </done>
    </choose>
  </page>

  <page id="why">
    <title>Why those pairs are the traps</title>
    <text>
      If we start from [lost: wythoff(0,0)], every number is in exactly one pair, and so is every
      difference.
    </text>
    <proof result="wythoff">
      <text>
        The traps are exactly these pairs: each starts with the smallest unused number, and the
        differences go 0, 1, 2 and so on.
      </text>
      <step position="wythoff(4,7)" move="B-2">
        A move in one row keeps the other number, and no other pair has that number.
      </step>
      <step position="wythoff(4,7)" move="A-2,B-2">
        <text>A move in both rows can’t reach another pair either.</text>
        <question>Why not?</question>
        <option right="yes">
          <label>It keeps the difference</label>
        </option>
        <option>
          <label>It makes the rows equal</label>
          <why>Both rows lose the same number, so they stay just as far apart.</why>
        </option>
      </step>
      <step position="wythoff(4,9)" ask="move">
        <text>
          From any other position, find the number that is paired with the shorter row. If the
          longer row has more than that, cut it down.
        </text>
        <question>Do that here.</question>
      </step>
      <step position="wythoff(6,8)" winning-move="A-3,B-3">
        If it has fewer, their difference belongs to an earlier pair, and you get there by taking
        from both rows.
      </step>
      <step>
        So you can always move back to a pair, and your opponent never can. The last pair is the end
        of the game.
      </step>
    </proof>
  </page>

  <page id="game">
    <title>From trap to trap</title>
    <text>
      Here’s a bigger map. Its traps lie along two lines, whose slope comes from the [term
      golden-ratio: golden ratio]. Leave a trap on every turn.
    </text>
    <win position="wythoff(8,11)" show="figure" deal="wythoff([6..9],[10..12])">
      <hint>Is there a trap with the same difference, or one that shares a number?</hint>
    </win>
  </page>

  <check>
    <judge deal="wythoff([3..4],[5..7])"/>
    <move deal="wythoff([3..4],[8..11])"/>
    <win deal="wythoff([5..7],[8..9])"/>
  </check>

  <recap>
    <point>
      The traps are [lost: wythoff(1,2)], [lost: wythoff(3,5)], [lost: wythoff(4,7)], [lost:
      wythoff(6,10)] and so on.
    </point>
    <point>When a move can touch both rows, the nim-sum no longer works.</point>
  </recap>
</lesson>
