<?xml version="1.0" encoding="UTF-8"?>
<lesson id="all-winning-moves" version="1">
  <title>Every winning move</title>

  <page id="three-ways">
    <title>More than one way</title>
    <text>
      Sometimes several rows have a 1 in the leftmost odd column. Try the recipe on each of them.
    </text>
    <all-moves position="3 5 7" show="sum">
      <done>
        Each row with a 1 in the leftmost odd column gives exactly one winning move, and no other
        row gives any.
      </done>
    </all-moves>
  </page>

  <page id="different-amounts">
    <title>Different amounts</title>
    <text>Two columns are odd here, so the amounts need not be the same.</text>
    <all-moves position="4 6 7" show="sum">
      <hint>Flip the 4s digit and the 1s digit of each row.</hint>
    </all-moves>
  </page>

  <page id="know-when-to-stop">
    <title>Know when to stop</title>
    <text>Find the leftmost odd column yourself, and count the 1s in it first.</text>
    <all-moves position="3 10 12" show="digits"/>
  </page>

  <page id="exactly-two">
    <title>A puzzle</title>
    <text>
      You have met positions with one winning move, and with three. Think about the column that
      counts them.
    </text>
    <choose position="4 6 7" show="sum">
      <question>Can there be exactly two winning moves?</question>
      <option position="4 6" show="sum" winning-move="B-2">
        <label>Yes, with two rows</label>
        <why>Two rows have at most one: shorten the longer to match the shorter.</why>
      </option>
      <option position="4 6 2 3" show="sum" focus="B C D">
        <label>Yes, with four rows</label>
        <why>
          Here two rows have a 1 in the 4s column, but that makes it even. It is the 2s column that
          counts, with its three 1s.
        </why>
      </option>
      <option right="yes">
        <label>No, never</label>
        <why>
          Each 1 in the leftmost odd column gives one winning move. So in Nim there is an odd number
          of them, or none.
        </why>
      </option>
    </choose>
  </page>

  <page id="with-table">
    <title>Beat the perfect opponent</title>
    <text>
      The computer begins, from a nim-sum of 0. Put the nim-sum back to 0 after each of its moves.
    </text>
    <win position="3 5 6" show="sum"/>
  </page>

  <page id="without-table">
    <title>Now without the table</title>
    <text>This is real Nim, against a player that never errs. Bundle the rows in your head.</text>
    <win position="2 5 6">
      <hint>2 and 6 leave a 4 between them. What should row B be?</hint>
      <done>You can now win every game of Nim that can be won.</done>
    </win>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change the rows. Can you make three winning moves that all take different amounts?</text>
    <try position="3 5 7" show="sum"/>
  </page>
</lesson>
