<?xml version="1.0" encoding="UTF-8"?>
<lesson id="new-addition" version="1" theory="none">
  <title>A new addition</title>

  <page id="name">
    <title>Give it a name</title>
    <text>
      Write a ⊕ b for the one row that makes (a, b, ?) a losing position: the [term missing-row:
      missing row]. You found that [sum: 1 2 = 3]. Start a table of it, with the easiest line.
    </text>
    <table size="4" given="0,0" ask="0,1..3 1..3,0">
      <hint>With one row empty, only two are left. When are two rows losing?</hint>
      <done>a ⊕ 0 = a, just as in ordinary addition.</done>
    </table>
  </page>

  <page id="corner">
    <title>Fill in the corner</title>
    <text>
      Go on by playing. You know that equal rows are losing, and that [lost: 1 2 3] is, in whatever
      order its rows come.
    </text>
    <table size="4" given="0,* *,0">
      <done>This is no ordinary addition: [sum: 1 3 = 2], and [sum: 2 2 = 0].</done>
    </table>
  </page>

  <page id="no-repeats">
    <title>Look along a line</title>
    <text>Read along any line of your table, across or down.</text>
    <table size="4" given="*"/>
    <choose position="1 2 3">
      <question>What is true of the numbers in a line?</question>
      <option position="1 1 0">
        <label>They go up</label>
        <why>The line for 1 starts 1, 0. Adding can make a number smaller: [sum: 1 1 = 0].</why>
      </option>
      <option right="yes">
        <label>None comes twice</label>
        <why>
          If a number came twice in a line, one move would lead from the later losing position to
          the earlier one.
        </why>
      </option>
      <option position="1 2 3">
        <label>They are all odd or all even</label>
        <why>The line for 1 holds both 0 and 3, since [sum: 1 1 = 0] and [sum: 1 2 = 3].</why>
      </option>
    </choose>
  </page>

  <page id="further">
    <title>Use the table to extend it</title>
    <text>
      A new cell cannot repeat a number from its left, or from above. Those cells are outlined. Try
      the smallest number that they leave free.
    </text>
    <table size="8" given="0..1,* 2,0..4" ask="2,5..7">
      <done>The smallest free number worked every time.</done>
    </table>
  </page>

  <page id="why">
    <title>Why the smallest free number works</title>
    <text>
      a ⊕ b is the smallest number that is not to its left or above it. So the table can be filled
      in without playing at all.
    </text>
    <table size="8" given="0..1,* 2,0..4" ask=""/>
    <proof>
      <step position="2 5 4" winning-move="A-1">
        Take 2 and 5. The size 4 stands above their cell, because [lost: 1 5 4] is losing. So this
        move beats it.
      </step>
      <step position="2 5 6" winning-move="B-1">
        In the same way every size above the cell or to its left is beaten. Here 6 is, because
        [lost: 2 4 6] is losing.
      </step>
      <step position="2 5 7" focus="A B">
        The smallest free size is 7. No move in row A or B wins, or 7 would be above or to the left.
      </step>
      <step position="2 5 7" focus="C">
        No move in row C wins either, since every smaller size is beaten. So [lost: 2 5 7] is
        losing, and [sum: 2 5 = 7].
      </step>
    </proof>
  </page>

  <page id="far-out">
    <title>Far from the corner</title>
    <text>Use the rule on two cells that would be hard to find by play.</text>
    <table size="8" given="0..4,* 5,0..5" ask="5,6..7"/>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Choose two rows, even beyond the table.</text>
    <try position="6 9" law="missing"/>
  </page>
</lesson>
