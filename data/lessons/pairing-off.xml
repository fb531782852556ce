<?xml version="1.0" encoding="UTF-8"?>
<lesson id="pairing-off" version="1" theory="bundles">
  <title>Pairing off</title>

  <page id="hidden-mirror">
    <title>The hidden mirror</title>
    <text>
      Here is the losing position [lost: 1 2 3] again, with each row tied into [term bundle:
      bundles]. Look down each column. The same thing happens in two equal rows.
    </text>
    <choose position="1 2 3" show="bundles">
      <question>What makes [lost: 1 2 3] losing?</question>
      <option position="1 2 5" show="bundles">
        <label>The total is even</label>
        <why>
          It is. But look at [won: 1 2 5]: its total is even too, and you win by leaving [lost: 1 2
          3].
        </why>
      </option>
      <option position="1 3 4" show="bundles">
        <label>Two rows add up to the third</label>
        <why>
          They do. But look at [won: 1 3 4]: they add up there too, and you win by leaving [lost: 1
          3 2].
        </why>
      </option>
      <option right="yes" position="1 2 3" show="pairs">
        <label>Every bundle has a twin</label>
        <why>
          The two 2s make a pair, and so do the two 1s. The mirror is between bundles, not rows.
        </why>
      </option>
    </choose>
  </page>

  <page id="test">
    <title>Test the idea</title>
    <text>
      Perhaps the player to move loses whenever every bundle has a partner of its own size. Use that
      to predict.
    </text>
    <judge position="3 5 6" show="bundles">
      <done>Two 4s, two 2s and two 1s: all paired, and [lost: 3 5 6] is indeed losing.</done>
    </judge>
  </page>

  <page id="left-over">
    <title>One without a partner</title>
    <text>
      A bundle can have only one partner. Three bundles of a size make one pair, with one left over.
    </text>
    <judge position="3 5 7" show="bundles">
      <done>
        One of the 1s is left over. Take it, and your opponent gets a position where everything is
        paired.
      </done>
    </judge>
  </page>

  <page id="count">
    <title>Count what is left over</title>
    <text>
      The rule is this: you lose exactly when all the bundles pair off. Count the matches in the
      bundles that have no partner.
    </text>
    <number position="2 3 4" show="bundles">
      <hint>The two 2s pair off. What remains?</hint>
    </number>
  </page>

  <page id="in-your-head">
    <title>Bundle in your head</title>
    <text>
      Now with no bundles drawn. Split each row into 4s, 2s and 1s, and look for partners.
    </text>
    <choose position="2 4 7" ask="lost">
      <option position="2 4 7"/>
      <option position="2 5 7"/>
      <option position="3 4 6"/>
      <hint>7 is 4 + 2 + 1. Which two rows hold just those bundles between them?</hint>
    </choose>
  </page>

  <page id="why">
    <title>Why pairs decide it</title>
    <text>
      Two things make it work. Every move spoils the pairs, and spoilt pairs can always be mended.
    </text>
    <proof>
      <step position="3 5 6" show="pairs">
        Your opponent faces [lost: 3 5 6], where everything is paired.
      </step>
      <step position="3 5 3" show="pairs" focus="C">
        Any move changes one row’s bundles and no other’s, so some bundle loses its partner. Here
        row C went down to 3.
      </step>
      <step position="3 5 3" show="pairs" focus="B">
        Find the largest bundle left over, here the 4, and a row that holds it.
      </step>
      <step position="3 0 3" show="pairs" focus="B">
        Untie that bundle. It is more than all the smaller sizes together, so the row can keep just
        what the other columns need. Here that is nothing.
      </step>
      <step position="3 0 3" show="pairs">
        So you can always hand back pairs. The empty table counts as paired, so only you can leave
        it.
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change the rows, and try to make every bundle pair off.</text>
    <try position="4 6 1" show="pairs"/>
  </page>
</lesson>
