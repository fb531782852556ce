<?xml version="1.0" encoding="UTF-8"?>
<lesson id="all-winning-moves" version="2">
  <title>Every winning move</title>
  <teaser position="3 5 7" show="sum">Can there be more than one way to win?</teaser>

  <page id="flip-to-win">
    <title>Flip to win</title>
    <text>
      You want every column to be even. Find the leftmost odd column, and choose a row with a 1
      there. Flipping that 1 unties the biggest bundle that’s left over. Then flip the same row’s
      digit in each of the other odd columns.
    </text>
    <flip position="2 3 4" ask="move" show="sum" deal="[1..3] [2..3] [4..6]">
      <done>
        Row C goes from 4 to 1, so you take 3. Careful: the nim-sum was 5, and that isn’t how many
        you take.
      </done>
    </flip>
  </page>

  <page id="on-the-matches">
    <title>Flip them in your head</title>
    <text>
      Flip the digits in your head, and see what number they make. Leave that many matches in the
      row, and take the rest.
    </text>
    <move position="5 6 9" show="sum" deal="[3..7] [4..7] [8..11]">
      <hint>The 8s and the 2s are odd. Flip those two digits of row C. What number do you get?</hint>
    </move>
  </page>

  <page id="three-ways">
    <title>More than one way</title>
    <text>Sometimes several rows have a 1 in the leftmost odd column. Try each of them.</text>
    <all-moves position="3 5 7" show="sum" deal="[4..7] [4..7] [4..7]">
      <done>
        Each row with a 1 in the leftmost odd column has one winning move. The other rows have none.
      </done>
    </all-moves>
  </page>

  <page id="know-when-to-stop">
    <title>Know when to stop</title>
    <text>Find the leftmost odd column yourself. Its 1s tell you how many moves to look for.</text>
    <all-moves position="3 10 12" show="digits" deal="[2..7] [8..12] [8..13]"/>
  </page>

  <page id="exactly-two">
    <title>A puzzle</title>
    <text>
      You’ve seen positions with one winning move, and with three. Think about the column that
      counts them.
    </text>
    <choose position="4 6 7" show="sum">
      <question>Can there be exactly two winning moves?</question>
      <option position="4 6" show="sum" winning-move="B-2">
        <label>Yes, with two rows</label>
        <why>With two rows there’s only one way to win: make them equal.</why>
      </option>
      <option position="4 6 2 3" show="sum" focus="B C D">
        <label>Yes, with four rows</label>
        <why>
          Four rows don’t help. Two of these have a 4, but that makes the 4s column even. It’s the
          2s column that counts, and it has three 1s.
        </why>
      </option>
      <option right="yes">
        <label>No, never</label>
        <why>
          Each 1 in the leftmost odd column gives you one winning move, and that column has an odd
          number of 1s. So you can have one winning move, or three, but never two.
        </why>
      </option>
    </choose>
  </page>

  <check>
    <flip deal="[2..7] [4..7] [8..13]" ask="move" show="digits"/>
    <move deal="[2..7] [5..11] [8..13]" show="digits"/>
    <all-moves deal="[2..7] [4..7] [4..7]" show="digits"/>
  </check>

  <recap>
    <point>Choose a row with a 1 in the leftmost odd column.</point>
    <point>Flip its digit in every odd column. That gives the number to leave.</point>
    <point>Each of those rows has exactly one winning move.</point>
  </recap>
</lesson>
