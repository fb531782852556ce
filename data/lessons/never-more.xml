<?xml version="1.0" encoding="UTF-8"?>
<lesson id="never-more" version="2" theory="none">
  <title>Never more than the sum</title>
  <teaser position="2 5 7" focus="C">Can ⊕ ever give more than + does?</teaser>

  <page id="compare">
    <title>Compare the two additions</title>
    <text>
      [sum: 1 2 = 3], just like ordinary addition. But [sum: 1 3 = 2], which is less than 1 + 3.
      Compare ⊕ with + in each cell. On the board, row C is the [term missing-row: missing row], so
      it shows you a ⊕ b.
    </text>
    <grid of="gaps" size="4" given="0,* *,0">
      <done>Each cell shows how far ⊕ falls short of +. So far it has never gone over.</done>
    </grid>
  </page>

  <page id="hunt">
    <title>Hunt for a counterexample</title>
    <text>
      Search this bigger table for a cell where a ⊕ b is more than a + b. Your best chance is a
      large number near the top left.
    </text>
    <table size="8" given="*" mark="3,4 1,6 3,5"/>
    <choose>
      <question>Where is ⊕ more than +?</question>
      <option>
        <label>3 and 4</label>
        <why>[sum: 3 4 = 7], which only equals 3 + 4.</why>
      </option>
      <option>
        <label>1 and 6</label>
        <why>[sum: 1 6 = 7], which only equals 1 + 6.</why>
      </option>
      <option>
        <label>3 and 5</label>
        <why>[sum: 3 5 = 6], which is less than 3 + 5.</why>
      </option>
      <option right="yes">
        <label>Nowhere</label>
        <why>
          There’s no such cell here. But one table can’t tell us about all numbers, so we need a
          proof.
        </why>
      </option>
    </choose>
  </page>

  <page id="count-moves">
    <title>Count the moves</title>
    <text>
      Remember how you found your first missing row. Every smaller size of row C was beaten by a
      move in row A or B. So let’s count those moves.
    </text>
    <choose position="2 5">
      <question>How many different moves are there here?</question>
      <option position="2 5" focus="B">
        <label>2</label>
        <why>Row B alone allows five: you can take 1, 2, 3, 4 or 5.</why>
      </option>
      <option right="yes">
        <label>7</label>
        <why>
          There’s one move for each match. Seven moves can’t beat all eight sizes from 0 to 7.
        </why>
      </option>
      <option position="2 5" focus="A B">
        <label>10</label>
        <why>You move in only one row, so add the counts instead of multiplying them.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why it never goes over</title>
    <text>The same count works for any two rows.</text>
    <proof result="bound">
      <method>On the board, a and b are rows A and B.</method>
      <step position="2 5 0" focus="A B">
        Rows of a and b allow a + b moves, one for each match.
      </step>
      <step position="2 5 4" ask="move">
        <text>
          Every size of row C below a ⊕ b is beaten by one of those moves. Shortening row C can’t
          win, since no smaller size makes a trap.
        </text>
        <question>Here a ⊕ b is 7. Find the move that beats size 4.</question>
        <hint>You know a trap that has rows of 4 and 5.</hint>
        <done>That uses up one of the a + b moves.</done>
      </step>
      <step position="2 5 6" winning-move="B-1">
        <text>Different sizes need different moves.</text>
        <option result="losing-side">
          <why>
            That’s about two positions side by side. What if one move left a trap with two different
            sizes of row C?
          </why>
        </option>
        <option result="missing-row" right="yes">
          <why>The two rows that a move leaves make a trap with only one size.</why>
        </option>
      </step>
      <step position="2 5 7" focus="C">
        The sizes below a ⊕ b start at 0, so there are exactly a ⊕ b of them. Each needs a move of
        its own, and there are only a + b moves. So a ⊕ b ≤ a + b.
      </step>
    </proof>
  </page>

  <page id="where-equal">
    <title>Where are they equal?</title>
    <text>Carry on with the line for 4, and watch for a pattern.</text>
    <grid of="gaps" size="8" given="0..3,0..3" ask="4,0..5">
      <done>
        4 adds in the ordinary way to every number below it. So do 1 and 2. In the next lesson
        you’ll find out why.
      </done>
    </grid>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      Compare ⊕ with + for longer rows. Try 8 with a few smaller numbers, and see if it behaves like
      4.
    </text>
    <try position="7 6" law="bound"/>
  </page>

  <check>
    <number ask="missing" deal="4 [1..3]"/>
    <move deal="[[1..2] 3 [6..9]|[7..9] 2 1]"/>
    <choose position="9 6">
      <question>Without working it out, which of these can’t be 9 ⊕ 6?</question>
      <option>
        <label>3</label>
        <why>⊕ can be less than +, so size alone doesn’t rule that out.</why>
      </option>
      <option>
        <label>15</label>
        <why>That’s exactly 9 + 6, which is allowed.</why>
      </option>
      <option right="yes">
        <label>17</label>
        <why>It’s more than 9 + 6.</why>
      </option>
    </choose>
  </check>

  <recap>
    <point>a ⊕ b is never more than a + b.</point>
    <point>
      That’s because two rows allow only a + b moves, and each move beats at most one size.
    </point>
    <point>1, 2 and 4 add in the ordinary way to smaller numbers.</point>
  </recap>
</lesson>
