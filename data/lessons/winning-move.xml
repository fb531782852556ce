<?xml version="1.0" encoding="UTF-8"?>
<lesson id="winning-move" version="1">
  <title>Finding a winning move</title>

  <page id="target">
    <title>Make every column even</title>
    <text>
      To win, you must leave a [term nim-sum: nim-sum] of 0. You may change only one row. Only the
      2s column is odd here, so that row’s 2s digit has to flip, and its other digits must stay.
    </text>
    <number position="3 4 5" ask="target" show="sum" focus="A">
      <done>Row A goes from 011 to 001. Taking 2 from it wins.</done>
    </number>
  </page>

  <page id="other-row">
    <title>Try the largest row</title>
    <text>
      Many people go for the largest row. Do the same sum for row C, and see what it would have to
      become.
    </text>
    <number position="3 4 5" ask="target" show="sum" focus="C">
      <done>
        Row C would have to grow to 7, and a move cannot add matches. So row C has no winning move.
      </done>
    </number>
  </page>

  <page id="which-row">
    <title>Which row can shrink?</title>
    <text>
      Flipping a 0 to 1 adds matches, and flipping a 1 to 0 removes them. The leftmost flip
      outweighs all the others together. Here the leftmost odd column is the 4s.
    </text>
    <choose position="9 6 8" show="sum">
      <question>Which row has a winning move?</question>
      <option position="9 6 8" show="sum" focus="A">
        <label>Row A</label>
        <why>It has a 0 in the 4s column, so it would have to grow to 14.</why>
      </option>
      <option right="yes" position="9 6 8" show="sum" winning-move="B-5">
        <label>Row B</label>
        <why>
          It has a 1 in the leftmost odd column. Such a row always shrinks: here from 6 to 1.
        </why>
      </option>
      <option position="9 6 8" show="sum" focus="C">
        <label>Row C</label>
        <why>It has a 0 in the 4s column, so it would have to grow to 15.</why>
      </option>
    </choose>
  </page>

  <page id="how-many">
    <title>How many to take</title>
    <text>
      Here is the recipe. Choose a row with a 1 in the leftmost odd column. Flip its digits in all
      the odd columns. That gives the number to leave, not the number to take.
    </text>
    <move position="2 3 4" show="sum">
      <hint>Row C is 100. Flip its 4s digit and its 1s digit.</hint>
      <done>[sum: 4 5 = 1], so you leave 1 and take 3, though the nim-sum was 5.</done>
    </move>
  </page>

  <page id="why">
    <title>Why the recipe always works</title>
    <text>Whenever the nim-sum is not 0, the recipe gives a legal move that makes it 0.</text>
    <proof>
      <step position="2 3 4" show="sum" focus="C">
        The leftmost odd column holds an odd number of 1s, so it holds at least one. Choose that
        row.
      </step>
      <step position="2 3 4" show="binary" focus="C">
        Flipping that digit removes a bundle of 4. Flips to its right can add back at most 2 + 1,
        which is less.
      </step>
      <step position="2 3 4" show="sum" winning-move="C-3">
        So the row gets shorter, and that is a legal move.
      </step>
      <step position="2 3 1" show="sum" focus="C">
        Every odd column had one digit flipped, and the even ones had none. Now all are even.
      </step>
    </proof>
  </page>

  <page id="alone">
    <title>With less help</title>
    <text>This time you must find the odd columns yourself.</text>
    <move position="5 6 9" show="digits"/>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change the rows, and watch which of them gets the star.</text>
    <try position="7 10 4" show="sum"/>
  </page>
</lesson>
