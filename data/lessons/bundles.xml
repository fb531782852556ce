<?xml version="1.0" encoding="UTF-8"?>
<lesson id="bundles" version="1" theory="bundles">
  <title>Bundles of 1, 2, 4, 8</title>

  <page id="three-rows" theory="none">
    <title>The mirror is not enough</title>
    <text>
      With three rows there may be nothing to copy. No two rows here are equal. Try a few moves
      before you answer.
    </text>
    <judge position="1 2 3">
      <hint>After any move of yours, can the computer make two equal rows and nothing else?</hint>
      <done>
        [lost: 1 2 3] is losing, as if a mirror were hidden in it. To see that mirror, you need to
        tie the matches into bundles.
      </done>
    </judge>
  </page>

  <page id="six">
    <title>Tie up a row</title>
    <text>
      A [term bundle: bundle] holds 1, 2, 4, 8 or 16 matches: each size is double the one before.
      Tie this row into bundles. The catch is that no size may be used twice.
    </text>
    <bundle position="6"/>
  </page>

  <page id="eleven">
    <title>A longer row</title>
    <text>Now eleven matches. You need not use every size.</text>
    <bundle position="11"/>
  </page>

  <page id="thirteen">
    <title>Longer still</title>
    <text>Find a way of choosing that never gets you stuck.</text>
    <bundle position="13">
      <done>Always take the largest bundle that fits, and it works out every time.</done>
    </bundle>
  </page>

  <page id="one-way">
    <title>Is there another way?</title>
    <text>Thirteen is 8 + 4 + 1. Suppose that you refuse to use the bundle of 8.</text>
    <choose position="13" show="bundles">
      <question>Can you still tie up 13?</question>
      <option position="7" show="bundles">
        <label>Yes, with 4, 2 and 1</label>
        <why>All three together hold only seven.</why>
      </option>
      <option position="16" show="bundles">
        <label>Yes, with 16</label>
        <why>A bundle of 16 is more than the whole row.</why>
      </option>
      <option right="yes">
        <label>No</label>
        <why>
          The smaller bundles together hold only seven, so the 8 is forced. Every row has exactly
          one way to be bundled.
        </why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why there is exactly one way</title>
    <text>
      Each bundle is one more than all the smaller ones together. That is the whole reason.
    </text>
    <proof>
      <step position="7 8" show="bundles">
        The bundles 4, 2 and 1 together make 7, one short of 8. It is the same for every size.
      </step>
      <step position="13" show="bundles">
        So you must use the largest bundle that fits. The smaller ones could not make up for it.
      </step>
      <step position="13 5" show="bundles" focus="B">
        What is left is less than that bundle, or a larger one would have fitted. So that size is
        not needed again.
      </step>
      <step position="13 5 1" show="bundles" focus="C">
        Go on in the same way with the rest. Each step is forced, and you end with nothing loose.
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Step through the sizes, and watch two equal bundles merge into the next one up.</text>
    <try position="7" law="bundles" show="bundles"/>
  </page>
</lesson>
