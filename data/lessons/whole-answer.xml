<?xml version="1.0" encoding="UTF-8"?>
<lesson id="whole-answer" version="1">
  <title>The whole answer</title>

  <page id="cancel" theory="none">
    <title>Put it together</title>
    <text>
      You now have all the pieces. Write each row in powers of two: [sum: 4 1 = 5] and [sum: 4 2 =
      6]. The order does not matter, and equal numbers cancel.
    </text>
    <number position="5 6" ask="missing">
      <hint>In 4 ⊕ 1 ⊕ 4 ⊕ 2, which numbers cancel?</hint>
      <done>The two 4s cancel, and [sum: 1 2 = 3] is left. You needed no table and no play.</done>
    </number>
  </page>

  <page id="see-it" theory="bundles">
    <title>See it in the matches</title>
    <text>
      Here each row is split into its powers of two, as [term bundle: bundles]. Equal bundles cancel
      in pairs. What is left over is the ⊕ of all the rows.
    </text>
    <number position="7 10 12" show="bundles"/>
  </page>

  <page id="binary">
    <title>Binary falls out</title>
    <text>
      Record each row with a 1 for every power of two that it has, and a 0 for the others. Then
      write a 1 under each column that has one left over.
    </text>
    <digits position="6 11" given="0,*" show="bundles">
      <done>
        Those are binary digits, and ⊕ is binary addition without carrying: [sum: 6 11 = 13]. Nobody
        chose binary. The game did.
      </done>
    </digits>
  </page>

  <page id="why">
    <title>The whole story</title>
    <text>
      A position of Nim is losing exactly when every column of [term binary: binary digits] is even.
      Charles Bouton published this in 1901. Here is the road that led you to it.
    </text>
    <proof>
      <step position="3 5 6" focus="C">
        Any rows have exactly one missing row. We called it their ⊕.
      </step>
      <step position="1 2 3" beside="3 5 6">
        Losing blocks can be added and removed. That gave ⊕ its laws, and showed that a position is
        losing when its ⊕ is 0.
      </step>
      <step position="4 1 5">
        ⊕ is never more than +, and that forced the powers of two to add in the ordinary way.
      </step>
      <step position="3 5 6" show="pairs">
        So each row is the ⊕ of its powers of two, and equal powers cancel.
      </step>
      <step position="3 5 6" show="sum">The ⊕ is 0 exactly when every column is even.</step>
    </proof>
  </page>

  <page id="move">
    <title>From the answer to the move</title>
    <text>
      The ⊕ of the rows is called the [term nim-sum: nim-sum]. To win, change one row to the missing
      row of all the others. That is a move only if it makes the row shorter.
    </text>
    <move position="9 12 7" show="sum">
      <hint>[sum: 9 12 = 5]. Which row could become that?</hint>
    </move>
  </page>

  <page id="win">
    <title>Play it</title>
    <text>The computer never errs, but you begin from a winning position.</text>
    <win position="4 6 7" show="digits">
      <done>You derived the winning strategy from the rules alone, and used it.</done>
    </win>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Try any three rows, and check the answer against your table of ⊕.</text>
    <try position="3 5 7" show="sum"/>
  </page>
</lesson>
