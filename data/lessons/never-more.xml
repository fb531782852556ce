<?xml version="1.0" encoding="UTF-8"?>
<lesson id="never-more" version="1" theory="none">
  <title>Never more than the sum</title>

  <page id="compare">
    <title>Compare the two additions</title>
    <text>
      [sum: 1 2 = 3] agrees with ordinary addition, but [sum: 1 3 = 2] falls short. For each cell,
      say whether they agree. Row C on the board is the [term missing-row: missing row].
    </text>
    <grid of="gaps" size="4" given="0,* *,0">
      <done>Each cell shows how far ⊕ falls short of +. So far it has never gone over.</done>
    </grid>
  </page>

  <page id="hunt">
    <title>Hunt for a counterexample</title>
    <text>
      Search the larger table for a cell where a ⊕ b is more than a + b. The best chances are large
      entries near the top left.
    </text>
    <table size="8" given="*"/>
    <choose position="2 5 7">
      <question>Where does ⊕ beat +?</question>
      <option position="3 4 7">
        <label>3 and 4</label>
        <why>[sum: 3 4 = 7], which only equals 3 + 4.</why>
      </option>
      <option position="1 6 7">
        <label>1 and 6</label>
        <why>[sum: 1 6 = 7], which only equals 1 + 6.</why>
      </option>
      <option position="3 5 6">
        <label>3 and 5</label>
        <why>[sum: 3 5 = 6], which is less than 3 + 5.</why>
      </option>
      <option right="yes">
        <label>Nowhere</label>
        <why>There is none, here or in any larger table: a ⊕ b is never more than a + b.</why>
      </option>
    </choose>
  </page>

  <page id="count-moves">
    <title>Count the moves</title>
    <text>
      A size is ruled out when a move in the two fixed rows beats it, and each move beats only one
      size. So it matters how many moves there are.
    </text>
    <choose position="2 5">
      <question>How many moves are there here?</question>
      <option position="2 5" focus="B">
        <label>2</label>
        <why>Row B alone has five: take 1, 2, 3, 4 or 5.</why>
      </option>
      <option right="yes">
        <label>7</label>
        <why>
          There is one move for each match. Seven moves cannot rule out all eight sizes from 0 to 7.
        </why>
      </option>
      <option position="2 5" focus="A B">
        <label>10</label>
        <why>A move is in one row only, so the counts add up. They do not multiply.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why it never goes over</title>
    <text>a ⊕ b ≤ a + b. It comes from the count that you have just made.</text>
    <proof>
      <step position="2 5" focus="A B">Rows of a and b have a + b moves between them: here 7.</step>
      <step position="2 5 4" winning-move="A-1">
        Take any size below a ⊕ b. It is winning, and not by shortening row C, since every shorter
        size is winning too. So one of those moves beats it.
      </step>
      <step position="2 5 6" winning-move="B-1">
        Different sizes need different moves, as each position has only one missing row.
      </step>
      <step position="2 5 7" focus="C">
        So at most a + b sizes come before a ⊕ b. Counting from 0, it is at most a + b.
      </step>
    </proof>
  </page>

  <page id="where-equal">
    <title>Where are they equal?</title>
    <text>Go on with the line for 4. Something changes there.</text>
    <grid of="gaps" size="8" given="0..3,0..3" ask="4,0..5">
      <done>
        4 adds in the ordinary way to every number below it, and so do 1 and 2. The next lesson
        finds out why.
      </done>
    </grid>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Keep hunting, with larger rows. Is there another number like 4?</text>
    <try position="7 6" law="bound"/>
  </page>
</lesson>
