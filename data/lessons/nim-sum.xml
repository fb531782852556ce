<?xml version="1.0" encoding="UTF-8"?>
<lesson id="nim-sum" version="1">
  <title>Binary digits and the nim-sum</title>

  <page id="digits">
    <title>Write it down</title>
    <text>
      Drawing bundles is slow. Give each size a column instead, and write 1 if the row has that
      bundle, or 0 if it has not.
    </text>
    <digits position="5" show="bundles">
      <done>
        5 is written 101. Those are its binary digits, the way that computers write numbers.
      </done>
    </digits>
  </page>

  <page id="without-bundles">
    <title>Without the bundles</title>
    <text>
      Now find the [term binary: binary digits] yourself. Start with the largest bundle that fits.
    </text>
    <digits position="14">
      <done>14 is 8 + 4 + 2, so it is written 1110.</done>
    </digits>
  </page>

  <page id="read">
    <title>Read it back</title>
    <text>
      From the right, the columns stand for 1, 2, 4 and 8. Row A shows the number that you set.
    </text>
    <number position="9" ask="binary" show="bundles"/>
  </page>

  <page id="columns">
    <title>Add without carrying</title>
    <text>
      Pairing off is now just counting. Under each column write 0 if it holds an even number of 1s,
      and 1 if it holds an odd number. Nothing is ever carried to the next column.
    </text>
    <digits position="2 6 7" given="0..2,*" show="bundles">
      <done>
        The bottom line reads 011, which is 3. That is the nim-sum, and it is written [sum: 2 6 7 =
        3].
      </done>
    </digits>
  </page>

  <page id="compute">
    <title>A nim-sum of your own</title>
    <text>
      The [term nim-sum: nim-sum] is what is left over when the bundles pair off. Its sign is ⊕, to
      tell it from the ordinary sum.
    </text>
    <number position="5 6">
      <hint>5 is 4 + 1, and 6 is 4 + 2.</hint>
      <done>[sum: 5 6 = 3]: the two 4s cancel, and 2 + 1 is left.</done>
    </number>
  </page>

  <page id="verdict">
    <title>The whole trick in one line</title>
    <text>The player to move loses exactly when the nim-sum is 0.</text>
    <judge position="6 9 13" show="digits">
      <done>
        The 2s column is odd, so [sum: 6 9 13 = 2]. That is not 0, and the player to move wins.
      </done>
    </judge>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      Change the first two rows as you like. Then find the third row that makes the nim-sum 0.
    </text>
    <try position="5 9 3" show="sum"/>
  </page>
</lesson>
