<?xml version="1.0" encoding="UTF-8"?>
<lesson id="powers-of-two" version="1" theory="none">
  <title>Powers of two</title>

  <page id="closed">
    <title>A closed block</title>
    <text>
      Start with only 0. The least number that you lack is 1, so take it. With 0 and 1, ⊕ makes
      nothing new, so take 2 as well. Now use ⊕ on all that you have, as often as you like.
    </text>
    <table size="4" given="*"/>
    <choose position="1 2">
      <question>Which is the least that you cannot make?</question>
      <option position="1 2 3">
        <label>3</label>
        <why>You can make that: [sum: 1 2 = 3].</why>
      </option>
      <option right="yes">
        <label>4</label>
        <why>
          The table of 0 to 3 holds only 0 to 3. That block is closed: ⊕ never leads out of it.
        </why>
      </option>
      <option position="1 2 3">
        <label>5</label>
        <why>
          You cannot make 5, but a smaller number is out of reach too. Nothing in this table is
          above 3.
        </why>
      </option>
    </choose>
  </page>

  <page id="add-four">
    <title>Take 4 as well</title>
    <text>
      Add 4 to each number in the block. The answers must be outside the block and all different,
      and none can be more than the ordinary sum.
    </text>
    <table size="8" given="0..3,0..3" ask="4,0..3">
      <done>There was only one place for each: 4, 5, 6, 7. The block has doubled.</done>
    </table>
  </page>

  <page id="next">
    <title>What comes next?</title>
    <text>With 1, 2 and 4 you can make every number in this table.</text>
    <table size="8" given="*"/>
    <choose position="1 2 4">
      <question>Which is the least that you cannot make?</question>
      <option position="1 2 4 7">
        <label>7</label>
        <why>You can make that: [sum: 1 2 4 = 7].</why>
      </option>
      <option right="yes">
        <label>8</label>
        <why>
          The block 0 to 7 is closed again. The numbers that you had to take are 1, 2, 4, 8: the
          powers of two.
        </why>
      </option>
      <option position="1 2 4 7">
        <label>16</label>
        <why>
          You cannot make 16, but a smaller number is out of reach too. Nothing in this table is
          above 7.
        </why>
      </option>
    </choose>
  </page>

  <page id="predict">
    <title>Predict</title>
    <text>If 8 behaves as 4 did, you can answer this with no table.</text>
    <number position="8 5" ask="missing">
      <done>[sum: 8 5 = 13]. A power of two adds in the ordinary way to any smaller number.</done>
    </number>
  </page>

  <page id="why">
    <title>Why each block doubles</title>
    <text>
      If the numbers below a power of two are closed under ⊕, it adds to each of them in the
      ordinary way, and the next block is closed too.
    </text>
    <proof>
      <step position="4 1 5" focus="C">
        Let n be below 4. If 4 ⊕ n were in the block, then adding n again would make 4 from inside
        the block. So it is at least 4.
      </step>
      <step position="4 0 4" focus="C">
        It is also at most 4 + n. For n = 0 that leaves only 4.
      </step>
      <step position="4 1 5" focus="C">
        No number comes twice in a line of the table. So for n = 1 only 5 is left, for n = 2 only 6,
        and so on.
      </step>
      <step position="6 7 1">
        Now every number below 8 is a small one, with or without a 4. In a sum two 4s cancel, so it
        stays below 8: [sum: 6 7 = 1].
      </step>
      <step position="8 5 13">
        The block below 8 is closed, and the same steps work for 8, then 16, and for ever.
      </step>
    </proof>
  </page>

  <page id="basis">
    <title>Building blocks</title>
    <text>
      So every number is a ⊕ of different powers of two. Each new power lies outside the block
      before it, so no two choices give the same number. The powers form a [term basis: basis].
    </text>
    <choose position="11">
      <question>Which of these is 11?</question>
      <option position="8 4 1">
        <label>8 ⊕ 4 ⊕ 1</label>
        <why>[sum: 8 4 1 = 13], which is too many.</why>
      </option>
      <option position="4 4 2 1" focus="A B">
        <label>4 ⊕ 4 ⊕ 2 ⊕ 1</label>
        <why>The two 4s cancel: [sum: 4 4 2 1 = 3].</why>
      </option>
      <option right="yes" position="8 2 1">
        <label>8 ⊕ 2 ⊕ 1</label>
        <why>[sum: 8 2 1 = 11]. A row of 11 plays just like three rows of 8, 2 and 1.</why>
      </option>
    </choose>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Choose a row, and see it beside the powers of two that balance it.</text>
    <try position="14" law="powers"/>
  </page>
</lesson>
