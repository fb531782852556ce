<?xml version="1.0" encoding="UTF-8"?>
<lesson id="laws" version="2" theory="none">
  <title>Its laws</title>
  <teaser position="1 2 5 6" focus="D">Does ⊕ really behave like addition?</teaser>

  <page id="diagonal">
    <title>Look at the diagonal</title>
    <text>
      Here’s the table of ⊕ up to 7. Its top line shows that adding 0 changes nothing. The two sides
      of its diagonal are mirror images, because the order of the rows doesn’t matter. Now look at
      the diagonal itself.
    </text>
    <table size="8" given="*"/>
    <choose>
      <question>What is a ⊕ a?</question>
      <option>
        <label>a</label>
        <why>
          Look at the cell for 5 and 5. Three rows of 5 aren’t a trap, because you can take a whole
          row and then copy.
        </why>
      </option>
      <option>
        <label>Twice a</label>
        <why>That’s ordinary addition. Look at the cell for 3 and 3: it doesn’t hold 6.</why>
      </option>
      <option right="yes">
        <label>0</label>
        <why>Two equal rows are a trap with nothing added. So equal numbers cancel.</why>
      </option>
    </choose>
  </page>

  <page id="three">
    <title>Three rows</title>
    <text>
      Which fourth row makes a trap with these three? The table may help. Look up 1 ⊕ 2 for rows A
      and B, and then use ⊕ again to bring in row C.
    </text>
    <table size="8" given="*"/>
    <number position="1 2 5" ask="missing" deal="[1..3] [2..6] [4..7]">
      <hint>[sum: 1 2 = 3]. Now look up 3 and 5.</hint>
      <done>[sum: 1 2 = 3] and [sum: 3 5 = 6]. And [lost: 1 2 5 6] really is a trap.</done>
    </number>
  </page>

  <page id="other-order">
    <title>The other way round</title>
    <text>
      The rows are 1, 2 and 5 again. This time look up rows B and C first, and bring in row A last.
    </text>
    <table size="8" given="*"/>
    <choose position="1 2 5">
      <question>What do you get?</question>
      <option>
        <label>4</label>
        <why>Check your first step: [sum: 2 5 = 7]. Now look up 1 and 7.</why>
      </option>
      <option right="yes">
        <label>6</label>
        <why>
          [sum: 2 5 = 7] and [sum: 1 7 = 6], the same as before. When the grouping never matters, we
          call an operation associative.
        </why>
      </option>
      <option>
        <label>7</label>
        <why>That’s only 2 ⊕ 5. You still have to bring in row A.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why the grouping never matters</title>
    <text>All we’ll do is add and remove traps.</text>
    <proof result="associative">
      <text>
        For all a, b and c, (a ⊕ b) ⊕ c = a ⊕ (b ⊕ c). A position is a trap exactly when the ⊕ of
        its rows is 0.
      </text>
      <method>On the board, a, b and c are rows A, B and C.</method>
      <step position="1 2 5 3 3 6" focus="A B D">
        Let x = a ⊕ b and y = x ⊕ c. Rows D and E have x, and row F has y. By definition, (a, b, x)
        is a trap.
      </step>
      <step position="1 2 5 3 3 6" focus="C E F">
        <text>(c, x, y) is a trap too, by definition. So all six rows together are a trap.</text>
        <option result="missing-row">
          <why>
            That says how many missing rows there are. Here we’re putting two traps together.
          </why>
        </option>
        <option result="losing-side" right="yes">
          <why>These are two traps side by side.</why>
        </option>
      </step>
      <step position="1 2 5 3 3 6" focus="D E">
        The two rows of x are a trap, so we can remove them. That leaves the trap (a, b, c, y).
      </step>
      <step position="1 2 5 6" focus="D">
        <text>
          Starting with b ⊕ c, the same steps give the trap (a, b, c, z), with z = a ⊕ (b ⊕ c). So y
          = z.
        </text>
        <option result="missing-row" right="yes">
          <why>Both y and z are the missing row of (a, b, c), and there’s only one.</why>
        </option>
        <option result="two-rows">
          <why>
            That’s about a position with just two rows. Here y and z each complete the same three
            rows.
          </why>
        </option>
      </step>
      <step position="1 2 5 6" focus="A B">
        In the same way, we can replace any two rows by their ⊕ without changing who wins. By
        induction on the number of rows, we get down to a single row. That’s a trap exactly when
        it’s empty.
      </step>
    </proof>
  </page>

  <page id="judge">
    <title>One table decides them all</title>
    <text>
      Now you can judge any position whose rows are in the table. Add them up with ⊕, in any order
      you like. If you get 0, it’s a trap.
    </text>
    <table size="8" given="*"/>
    <judge position="3 5 2 4" deal="[1 4 [2|3] [6|7]|2 5 [1|3] [4|6]]">
      <done>Here [sum: 3 5 = 6] and [sum: 2 4 = 6]. The two 6s cancel, so it’s a trap.</done>
    </judge>
  </page>

  <page id="cancelling">
    <title>All the laws together</title>
    <text>Let’s collect what we know. We’ll need the last law again and again.</text>
    <proof result="vector-space">
      <text>
        For all a and b, a ⊕ b = b ⊕ a, a ⊕ 0 = a and a ⊕ a = 0. If a ⊕ b = a ⊕ c, then b = c.
      </text>
      <step table="8" mark="2,5 5,2">
        The order of the rows doesn’t matter in a game. So a ⊕ b = b ⊕ a.
      </step>
      <step table="8" mark="*,0 1,1 2,2 3,3 4,4 5,5 6,6 7,7">
        <text>(a, 0, a) and (a, a, 0) are traps. So a ⊕ 0 = a and a ⊕ a = 0.</text>
        <question>Why are they traps?</question>
        <option result="associative">
          <why>
            That’s about grouping three numbers. Leave out the empty row, and see what’s left.
          </why>
        </option>
        <option result="two-rows" right="yes">
          <why>An empty row makes no difference, so each is just two equal rows.</why>
        </option>
      </step>
      <step table="8" mark="3,*">
        <text>If a ⊕ b = a ⊕ c, then b = c. That’s why no number comes twice in a line.</text>
        <question>What do we do to both sides?</question>
        <option right="yes">
          <label>Add a with ⊕</label>
          <why>We can regroup, and a ⊕ a = 0. That leaves b on one side and c on the other.</why>
        </option>
        <option>
          <label>Subtract a</label>
          <why>
            Ordinary subtraction doesn’t undo ⊕: [sum: 3 5 = 6], but 6 − 3 isn’t 5. What cancels a?
          </why>
        </option>
      </step>
    </proof>
  </page>

  <page id="vector-space">
    <title>In or out</title>
    <text>
      Since a ⊕ a = 0, using a number twice is the same as leaving it out. So each number is either
      in a sum or not. Mathematicians call this a [term vector-space: vector space] whose only
      scalars are 0 and 1. Pick some of these rows, or none, and add them up with ⊕.
    </text>
    <table size="4" given="*"/>
    <choose position="1 2 3">
      <question>How many different ⊕ totals can you get?</question>
      <option right="yes">
        <label>4</label>
        <why>You get only 0, 1, 2 and 3. Row C adds nothing new, because [sum: 1 2 = 3].</why>
      </option>
      <option>
        <label>7</label>
        <why>
          Ordinary sums would run from 0 to 6. But here all three rows give [sum: 1 2 3 = 0].
        </why>
      </option>
      <option>
        <label>8</label>
        <why>
          There are 8 ways to choose, but some give the same total. Rows A and B give 3, and so does
          row C alone.
        </why>
      </option>
    </choose>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Choose three rows, and compare the two ways of grouping them.</text>
    <try position="3 6 9" law="order"/>
  </page>

  <check>
    <number ask="missing" deal="[a=4..9] [1..3] [a]"/>
    <number ask="missing" deal="[1 [4..9] 2 3|3 1 [4..9] 2]"/>
    <judge deal="[a=4..7] 1 [a] 2 [2..4]"/>
  </check>

  <recap>
    <point>With ⊕, neither the order nor the grouping matters.</point>
    <point>Adding 0 changes nothing, and equal numbers cancel.</point>
    <point>A position is a trap exactly when the ⊕ of its rows is 0.</point>
  </recap>
</lesson>
