<?xml version="1.0" encoding="UTF-8"?>
<lesson id="laws" version="1" theory="none">
  <title>Its laws</title>

  <page id="diagonal">
    <title>Every number undoes itself</title>
    <text>
      Here is the table of ⊕ up to 7. Its top row shows that a ⊕ 0 = a. It is the same on both sides
      of its diagonal, because the order of rows does not matter. Now look at the diagonal itself.
    </text>
    <table size="8" given="*"/>
    <choose position="5 5">
      <question>What is a ⊕ a?</question>
      <option position="5 5 5" winning-move="C-5">
        <label>a</label>
        <why>[won: 5 5 5] is winning: take a whole row, and mirror.</why>
      </option>
      <option position="3 3 6" winning-move="C-6">
        <label>Twice a</label>
        <why>[won: 3 3 6] is winning: take all of row C, and mirror.</why>
      </option>
      <option right="yes" position="5 5 0">
        <label>0</label>
        <why>Two equal rows are losing with nothing added. So adding a number twice undoes it.</why>
      </option>
    </choose>
  </page>

  <page id="three">
    <title>Three rows</title>
    <text>
      Which fourth row makes these three losing? Here is a guess to test: replace two rows by their
      entry in the table, and then look that up with the third.
    </text>
    <table size="8" given="*"/>
    <number position="1 2 5" ask="missing">
      <hint>[sum: 1 2 = 3]. Now look up 3 and 5.</hint>
      <done>[sum: 1 2 = 3] and [sum: 3 5 = 6], and [lost: 1 2 5 6] is indeed losing.</done>
    </number>
  </page>

  <page id="other-order">
    <title>In the other order</title>
    <text>This time start with the last two rows: look up 2 and 5, and then add the 1.</text>
    <table size="8" given="*"/>
    <choose position="1 2 5">
      <question>What do you get?</question>
      <option position="1 2 5 4" winning-move="B-2">
        <label>4</label>
        <why>[won: 1 2 5 4] is winning: take all of row B.</why>
      </option>
      <option right="yes" position="1 2 5 6">
        <label>6</label>
        <why>
          [sum: 2 5 = 7] and [sum: 1 7 = 6]. The grouping made no difference: ⊕ is associative.
        </why>
      </option>
      <option position="1 2 5 7" winning-move="A-1">
        <label>7</label>
        <why>That is only 2 ⊕ 5. [won: 1 2 5 7] is winning: take row A.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why the grouping never matters</title>
    <text>
      (a ⊕ b) ⊕ c is always a ⊕ (b ⊕ c). The proof only adds and removes losing blocks, which change
      nothing [term orthogonal-sum: beside another position]. On the board, a, b and c are 1, 2 and
      5.
    </text>
    <proof>
      <step position="1 2 3" beside="3 5 6">
        Let x be a ⊕ b, and y be x ⊕ c. Then (a, b, x) and (x, c, y) are both losing, and so is
        [lost: 1 2 3 ⊥ 3 5 6].
      </step>
      <step position="1 2 5 6" beside="3 3" focus="E F">
        Sort the same rows differently. The two copies of x make a losing block.
      </step>
      <step position="1 2 5 6" focus="D">
        Remove that block, and [lost: 1 2 5 6] is still losing. So (a ⊕ b) ⊕ c is the missing row
        for a, b and c.
      </step>
      <step position="2 5 7" beside="1 7 6">
        Starting from b ⊕ c, the same steps show that a ⊕ (b ⊕ c) is the missing row too. There is
        only one, so they are equal.
      </step>
      <step position="1 2 5 6 0" focus="E">
        The same steps replace any two rows by their ⊕. Repeat, and the ⊕ of all the rows is their
        missing row. A position is losing exactly when that row is empty: when its ⊕ is 0.
      </step>
    </proof>
  </page>

  <page id="judge">
    <title>One table decides them all</title>
    <text>
      A position is losing exactly when the ⊕ of all its rows is 0. Add these up with the table, in
      any order.
    </text>
    <table size="8" given="*"/>
    <judge position="3 5 2 4">
      <done>[sum: 3 5 = 6] and [sum: 2 4 = 6], and those cancel.</done>
    </judge>
  </page>

  <page id="vector-space">
    <title>In or out</title>
    <text>
      Since a ⊕ a = 0, a row is either in a sum or not; twice is the same as never. With the other
      laws, that makes the sizes a [term vector-space: vector space] whose only scalars are 0 and 1.
      Put each of these three rows in, or leave it out.
    </text>
    <table size="4" given="*"/>
    <choose position="1 2 3">
      <question>How many different ⊕ totals can you get?</question>
      <option right="yes">
        <label>4</label>
        <why>
          Only 0, 1, 2 and 3. The third row adds nothing new, since [sum: 1 2 = 3]. In a losing
          position, each row is the ⊕ of the others.
        </why>
      </option>
      <option position="1 2 3" focus="A B C">
        <label>7</label>
        <why>The sums do not run up to 6. All three together give [sum: 1 2 3 = 0].</why>
      </option>
      <option position="1 2 3" focus="A B">
        <label>8</label>
        <why>
          There are 8 ways to choose, but some agree. Rows A and B together give 3, and so does row
          C alone.
        </why>
      </option>
    </choose>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Choose three rows, and compare the two groupings.</text>
    <try position="3 6 9" law="order"/>
  </page>
</lesson>
