<?xml version="1.0" encoding="UTF-8"?>
<lesson id="powers-of-two" version="2" theory="none">
  <title>Powers of two</title>
  <teaser position="1 2 4 8">Why do 1, 2, 4 and 8 keep turning up?</teaser>

  <page id="closed">
    <title>A closed block</title>
    <text>
      Let’s collect numbers. Start with 0, and keep taking the smallest number that you can’t make
      with ⊕ from the ones you have. First you take 1. From 0 and 1 you can’t make anything new, so
      next you take 2.
    </text>
    <table size="4" given="*"/>
    <choose>
      <question>Which number do you have to take next?</question>
      <option>
        <label>3</label>
        <why>You can make that one already: [sum: 1 2 = 3].</why>
      </option>
      <option right="yes">
        <label>4</label>
        <why>
          The numbers from 0 to 3 form a block, and ⊕ never leads out of it. We say that the block
          is closed.
        </why>
      </option>
      <option>
        <label>5</label>
        <why>
          You can’t make 5, but there’s a smaller number that you can’t make either. What’s the
          largest in the table?
        </why>
      </option>
    </choose>
  </page>

  <page id="add-four">
    <title>Take 4 as well</title>
    <text>
      Work out 4 ⊕ n for each number n in the [term block: block]. No answer can repeat an outlined
      number, and none can be more than the ordinary sum. How much choice does that leave you?
    </text>
    <table size="8" given="0..3,0..3" ask="4,0..3 0..3,4">
      <done>You had no choice at all: 4, 5, 6, 7. The block has doubled.</done>
    </table>
  </page>

  <page id="next">
    <title>What comes next?</title>
    <text>
      With 1, 2 and 4 you can make every number in this table. Look at the colours. Each time you
      take a number, a new colour appears and the table gets twice as wide.
    </text>
    <table size="8" given="*"/>
    <choose>
      <question>Which number do you have to take next?</question>
      <option>
        <label>7</label>
        <why>You can make that one already: [sum: 1 2 4 = 7].</why>
      </option>
      <option right="yes">
        <label>8</label>
        <why>
          The block from 0 to 7 is closed too. So you’ve had to take 1, 2, 4 and 8: the powers of
          two.
        </why>
      </option>
      <option>
        <label>16</label>
        <why>
          You can’t make 16, but there’s a smaller number that you can’t make either. What’s the
          largest in the table?
        </why>
      </option>
    </choose>
  </page>

  <page id="predict">
    <title>Make a prediction</title>
    <text>If 8 behaves as 4 did, you can answer this without a table.</text>
    <number position="8 5" ask="missing" deal="8 [1..7]">
      <hint>What did 4 do to each of the numbers below it?</hint>
      <done>
        [sum: 8 5 = 13], the ordinary sum. Now let’s prove that every power of two does this.
      </done>
    </number>
  </page>

  <page id="why">
    <title>Why the table doubles</title>
    <text>We’ll show that each closed block doubles, just as 0 to 3 did.</text>
    <proof result="powers-of-two">
      <text>For all m and all n &lt; 2ᵐ, we have 2ᵐ ⊕ n = 2ᵐ + n.</text>
      <method>By induction on m. The table shows m = 2 and n = 2.</method>
      <step table="8" given="0..3,0..3">
        Assume that the block of numbers below 2ᵐ is closed. That’s true for m = 0, where it holds
        only 0.
      </step>
      <step table="8" given="0..3,0..3" mark="0..4,2">
        <text>Then 2ᵐ ⊕ n is at least 2ᵐ.</text>
        <option>
          <label>⊕ never makes a number smaller</label>
          <why>It often does: [sum: 3 1 = 2]. Look at the cells above this one.</why>
        </option>
        <option right="yes">
          <label>Every smaller number is used above it</label>
          <why>
            The 2ᵐ cells above it are all different, and all in the block. So they use the whole
            block up.
          </why>
        </option>
      </step>
      <step table="8" given="0..3,0..3" mark="4,2">
        <text>It’s at most 2ᵐ + n.</text>
        <option result="associative">
          <why>That says nothing about how large an answer can be.</why>
        </option>
        <option result="bound" right="yes">
          <why>So it lies between 2ᵐ and 2ᵐ + n.</why>
        </option>
        <option result="two-rows">
          <why>That only tells us when the answer is 0.</why>
        </option>
      </step>
      <step table="8" given="0..3,0..3 4,0..2" mark="4,0..1">
        Now use induction on n: assume that the cells to its left hold 2ᵐ up to 2ᵐ + n − 1. No
        number comes twice in a line, so it must be 2ᵐ + n.
      </step>
      <step table="8">
        <text>
          Each number below 2ᵐ⁺¹ is now u or 2ᵐ ⊕ u, with u below 2ᵐ. So this bigger block is closed
          too, and that completes the induction on m.
        </text>
        <question>Why does (2ᵐ ⊕ u) ⊕ (2ᵐ ⊕ v) stay in the bigger block?</question>
        <option right="yes">
          <label>The two copies of 2ᵐ cancel</label>
          <why>
            That leaves u ⊕ v, which is below 2ᵐ. With just one copy, we get 2ᵐ + (u ⊕ v), which is
            below 2ᵐ⁺¹.
          </why>
        </option>
        <option result="bound">
          <why>
            That’s too weak here, because the ordinary sum is at least 2ᵐ⁺¹. Try regrouping.
          </why>
        </option>
      </step>
    </proof>
  </page>

  <page id="basis">
    <title>Build any number</title>
    <text>
      So you can make every number from different powers of two, and there’s only one way to do it.
      Mathematicians say that the powers of two are a [term basis: basis].
    </text>
    <choose position="11">
      <question>Which of these is 11?</question>
      <option position="8 4 1">
        <label>8 ⊕ 4 ⊕ 1</label>
        <why>That makes 13, which is too many.</why>
      </option>
      <option position="4 4 2 1" focus="A B">
        <label>4 ⊕ 4 ⊕ 2 ⊕ 1</label>
        <why>The two 4s cancel, so that makes only 3.</why>
      </option>
      <option right="yes" position="8 2 1">
        <label>8 ⊕ 2 ⊕ 1</label>
        <why>
          Different powers of two add in the ordinary way. So a row of 11 plays just like these
          three rows.
        </why>
      </option>
    </choose>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      Choose any size for row A. Its powers of two appear as rows below it, and together they always
      make a trap.
    </text>
    <try position="14" law="powers"/>
  </page>

  <check>
    <number ask="missing" deal="[8 [1..7]|16 [3..12]]"/>
    <number ask="missing" deal="[8 4 [1..3]|8 2 1|4 2 1]"/>
    <number ask="missing" deal="[9..15] 8"/>
  </check>

  <recap>
    <point>A power of two adds in the ordinary way to any smaller number.</point>
    <point>So each closed block doubles into the next.</point>
    <point>Every number is the ⊕ of different powers of two, in exactly one way.</point>
  </recap>
</lesson>
