<?xml version="1.0" encoding="UTF-8"?>
<lesson id="nim-sum" version="2">
  <title>Binary and the nim-sum</title>
  <teaser position="5 6" show="sum">Drawing bundles is slow. Is there a quicker way to write them?</teaser>

  <page id="digits">
    <title>A shorthand for bundles</title>
    <text>
      Give each size a column. Write 1 if the row has that bundle, and 0 if it doesn’t. Flip a
      digit, and the row gains or loses that bundle.
    </text>
    <flip position="5" deal="[4|6|7]">
      <done>
        One 4, no 2 and one 1: you write 101. This is called binary, and it’s how computers write
        numbers.
      </done>
    </flip>
  </page>

  <page id="without-bundles">
    <title>Without the bundles</title>
    <text>
      The matches are loose now, but the [term binary: binary] digits still stand for bundles. Start
      with the biggest that fits.
    </text>
    <flip position="14" show="digits" deal="[9..13]"/>
  </page>

  <page id="columns">
    <title>Pairs in digits</title>
    <text>
      Two 1s in a column are a pair. So in a trap, every column has an even number of 1s: none, two
      or four.
    </text>
    <flip position="5 6" ask="trap" deal="[1..3] [5..7]"/>
  </page>

  <page id="bottom-line">
    <title>The nim-sum</title>
    <text>
      A column is odd if it has an odd number of 1s, so that a bundle is left over. The bottom line
      has a 1 under each odd column. The number it makes is called the [term nim-sum: nim-sum], and
      its symbol is ⊕. Can you make it 0?
    </text>
    <flip position="9 12" ask="trap" show="sum" deal="[3..7] [9..14]">
      <done>
        The nim-sum was 5, so you needed a row of 5. A trap is a position whose nim-sum is 0.
      </done>
    </flip>
  </page>

  <page id="compute">
    <title>Work one out</title>
    <text>
      It isn’t ordinary adding, because nothing is carried. Pairs just drop out, and you add up the
      bundles that are left over.
    </text>
    <number position="2 6 7" show="digits" deal="[1..3] [4..7] [5..7]">
      <hint>The two 4s pair off. There are three 2s, and one 1. What’s left?</hint>
      <done>A 2 and a 1 are left over. You write that as [sum: 2 6 7 = 3].</done>
    </number>
  </page>

  <page id="verdict">
    <title>The whole trick in one line</title>
    <text>If the nim-sum is 0, it’s a trap. If it’s anything else, you can win.</text>
    <judge position="6 9 13" show="digits" deal="[2..7] [8..15] [8..15]">
      <done>The 2s column is odd, so [sum: 6 9 13 = 2]. That isn’t 0, so you can win.</done>
    </judge>
  </page>

  <check>
    <flip deal="[9..14]" show="digits"/>
    <flip deal="[3..7] [9..14]" ask="trap" show="digits"/>
    <number deal="[2..7] [3..7] [4..7]"/>
  </check>

  <recap>
    <point>In binary, each 1 stands for a bundle: 101 is 4 + 1.</point>
    <point>The nim-sum is what’s left over when the bundles pair off.</point>
    <point>A position is a trap exactly when its nim-sum is 0.</point>
  </recap>
</lesson>
