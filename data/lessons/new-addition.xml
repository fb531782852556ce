<?xml version="1.0" encoding="UTF-8"?>
<lesson id="new-addition" version="2" theory="none">
  <title>A new addition</title>
  <teaser position="1 3 2" focus="C">When do 1 and 3 make 2?</teaser>

  <page id="name">
    <title>Give it a name</title>
    <text>
      Two rows a and b have exactly one [term missing-row: missing row], so we can give it a name: a
      ⊕ b, said “a nim-plus b”. You’ve already found that [sum: 1 2 = 3]. Let’s make a table,
      starting with the easiest line.
    </text>
    <table size="4" given="0,0" ask="0,1..3 1..3,0">
      <hint>Row A is empty, so only two rows count. When are two rows a trap?</hint>
      <done>So a ⊕ 0 = a, just as in ordinary addition.</done>
    </table>
  </page>

  <page id="corner">
    <title>Fill in the corner</title>
    <text>
      You know all the traps that you need for this: two equal rows, and [lost: 1 2 3] in any order.
    </text>
    <table size="4" given="0,* *,0">
      <done>This is no ordinary addition: [sum: 1 3 = 2], and [sum: 2 2 = 0].</done>
    </table>
  </page>

  <page id="no-repeats">
    <title>Look along a line</title>
    <text>Read along any line of your table, across or down.</text>
    <table size="4" given="*" mark="1,*"/>
    <choose>
      <question>What’s true of the numbers in every line?</question>
      <option>
        <label>They go up</label>
        <why>The outlined line starts 1, 0. So ⊕ can make a number smaller.</why>
      </option>
      <option right="yes">
        <label>None comes twice</label>
        <why>
          Each cell stands for a trap. If a number came twice in a line, those two traps would
          differ in just one row. Then one move would lead from a trap to a trap, and that can’t
          happen.
        </why>
      </option>
      <option>
        <label>They’re all odd or all even</label>
        <why>The outlined line has both 0 and 3.</why>
      </option>
    </choose>
  </page>

  <page id="further">
    <title>Let the table grow</title>
    <text>
      A new cell can’t repeat a number from its left or from above. Those cells are outlined. Try
      the smallest number that’s still free.
    </text>
    <table size="8" given="0..1,* 2,0..4" ask="2,5..7">
      <done>The smallest free number worked every time. Was that luck?</done>
    </table>
  </page>

  <page id="why">
    <title>The smallest free number</title>
    <text>It wasn’t luck. You can fill in the whole table without playing at all.</text>
    <proof result="table-rule">
      <text>
        For all a and b, a ⊕ b is the smallest number that doesn’t appear above its cell or to the
        left of it.
      </text>
      <method>The table shows a = 2 and b = 5.</method>
      <step position="2 5 0" table="8" given="0..1,* 2,0..4" mark="0..2,5 2,0..4">
        We want the cell with the question mark. Each outlined number stands for a trap with a
        shorter row A or a shorter row B.
      </step>
      <step position="2 5 4" ask="move" table="8" given="0..1,* 2,0..4" mark="1,5">
        <text>
          If row C has one of those numbers, you can win by moving to its trap. So a ⊕ b isn’t any
          of them.
        </text>
        <question>
          Row C has 4, and so does the outlined cell. Leave the trap that it stands for.
        </question>
        <hint>That cell is for rows of 1 and 5.</hint>
        <done>You left [lost: 1 5 4], which is a trap.</done>
      </step>
      <step position="2 5 7" focus="A B" table="8" given="0..1,* 2,0..4" mark="0..2,5 2,0..4">
        <text>Now give row C the smallest free number, c. No move in row A or B wins.</text>
        <question>Why not?</question>
        <option right="yes">
          <label>Otherwise c would be in an outlined cell</label>
          <why>
            A winning move there would leave a trap with c in row C, and the outlined cells list all
            those traps.
          </why>
        </option>
        <option>
          <label>Row C is the longest</label>
          <why>
            That’s no help: you’ve just won with a move in the shortest row. What would a winning
            move leave?
          </why>
        </option>
      </step>
      <step position="2 5 7" focus="C" table="8" given="0..1,* 2,0..5" mark="0..1,5 2,0..4">
        No move in row C wins either, since every smaller size is in an outlined cell. So this is a
        trap, and a ⊕ b = c.
      </step>
    </proof>
  </page>

  <page id="far-out">
    <title>Far from the corner</title>
    <text>These two cells would be hard to find by playing. Use the rule instead.</text>
    <table size="8" given="0..4,* 5,0..5" ask="5,6..7"/>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Choose two rows. They can be longer than any in the table.</text>
    <try position="6 9" law="missing"/>
  </page>

  <check>
    <number ask="missing" deal="[1 [2|3]|2 [1|3]|3 [1|2]]"/>
    <table size="8" given="0..2,* 3,0..4" ask="3,5"/>
    <table size="8" given="0..5,* 6,0..2" ask="6,3"/>
  </check>

  <recap>
    <point>a ⊕ b is the row that makes a trap with rows of a and b.</point>
    <point>No number comes twice in a line of its table.</point>
    <point>Each cell holds the smallest number that doesn’t appear above it or to its left.</point>
  </recap>
</lesson>
