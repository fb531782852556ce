<?xml version="1.0" encoding="UTF-8"?>
<lesson id="pairing-off" version="2" theory="bundles">
  <title>Pairing off</title>
  <teaser position="1 2 3" show="pairs">How can you spot a trap without playing it out?</teaser>

  <page id="equal-rows">
    <title>A trap you know</title>
    <text>
      Here are two equal rows, tied into [term bundle: bundles]. Two bundles of the same size can be
      partners. Together they make a pair.
    </text>
    <pair position="5 5" deal="[a=3|6|7] [a]">
      <done>
        That’s why copying works. If your opponent takes a bundle, you can take its partner.
      </done>
    </pair>
  </page>

  <page id="find-partners">
    <title>Find the partners</title>
    <text>
      You found that [lost: 1 2 3] is a trap too. Its rows aren’t equal, but look at their bundles.
    </text>
    <pair position="1 2 3" deal="[1 4 5|2 4 6]">
      <done>Just like two equal rows. Could that be what makes a trap?</done>
    </pair>
  </page>

  <page id="hidden-mirror">
    <title>Or is it something else?</title>
    <text>Here are three ideas. All of them fit these rows, but only one works every time.</text>
    <choose position="1 2 3" show="bundles">
      <question>What makes [lost: 1 2 3] a trap?</question>
      <option position="1 2 5" show="pairs">
        <label>The total is even</label>
        <why>
          An even total isn’t the reason. [won: 1 2 5] has an even total too, and you can win it by
          leaving [lost: 1 2 3].
        </why>
      </option>
      <option position="1 3 4" show="pairs">
        <label>Two rows add up to the third</label>
        <why>
          Adding up isn’t the reason. The rows of [won: 1 3 4] add up too, and you can win it by
          leaving [lost: 1 3 2].
        </why>
      </option>
      <option right="yes" position="1 2 3" show="pairs">
        <label>Every bundle has a partner</label>
        <why>That’s the secret. When every bundle has a partner, whoever has to move loses.</why>
      </option>
    </choose>
  </page>

  <page id="test">
    <title>Bigger rows</title>
    <text>This one would take a long time to play out. Pairing is quicker.</text>
    <pair position="3 5 6" deal="[2 5 7|3 4 7|1 6 7]"/>
  </page>

  <page id="left-over">
    <title>Left over</title>
    <text>A bundle can have only one partner. What happens when there are three of a size?</text>
    <pair position="3 5 7" deal="[3 6 7|5 6 7|2 3 3]">
      <done>
        A bundle of 1 is left over, so this isn’t a trap. You could take it, and hand your opponent
        a trap instead.
      </done>
    </pair>
  </page>

  <page id="by-eye">
    <title>Pair them by eye</title>
    <text>
      This time, pair them without drawing the lines. Look at each size in turn. Is any bundle left
      over?
    </text>
    <judge position="2 6 7" show="bundles" deal="[1..7] [2..7] [4..7]">
      <done>The 4s pair off, but a 2 and a 1 are left over. So this isn’t a trap.</done>
    </judge>
  </page>

  <page id="in-your-head">
    <title>Tie them in your head</title>
    <text>
      Now the matches are loose. Think of each row as 4s, 2s and 1s, and look for partners. The
      board starts with the first of your three choices.
    </text>
    <choose position="2 4 7" ask="lost">
      <option position="2 4 7"/>
      <option position="2 5 7"/>
      <option position="3 4 6"/>
      <hint>7 is 4 + 2 + 1. Which two other rows have a partner for each of those?</hint>
    </choose>
  </page>

  <check>
    <pair deal="[3|5|6|7] [9..14] [10..15]"/>
    <judge deal="[1..7] [2..7] [4..7]" show="bundles"/>
    <judge deal="[1..4] [2..7] [4..7]"/>
  </check>

  <recap>
    <point>If every bundle has a partner of its own size, it’s a trap.</point>
    <point>If any bundle is left over, you can win.</point>
  </recap>
</lesson>
