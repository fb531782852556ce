<?xml version="1.0" encoding="UTF-8"?>
<lesson id="missing-row" version="2" theory="none">
  <title>The missing row</title>
  <teaser position="1 2 3" focus="C">Can one more row always make a trap?</teaser>

  <page id="equal">
    <title>One question</title>
    <text>
      In this part you’ll work out the secret of Nim just by playing. It all grows from one
      question. You’re given some rows. How long must one more row be to make a [term losing: trap]?
      We’ll call that the [term missing-row: missing row].
    </text>
    <number position="3 3" ask="missing" deal="[a=2..7] [a]">
      <question>How many matches does row C need, for this to be a trap?</question>
      <hint>You’ve seen two equal rows before. And remember that a row can be empty.</hint>
      <done>Two equal rows are a trap already, so the missing row is empty.</done>
    </number>
    <again>Here are two other rows. Find their missing row.</again>
  </page>

  <page id="pins">
    <title>Rule out the sizes</title>
    <text>
      Now rows A and B have 1 and 2. Try row C with no matches, then one, then two. Each time, find
      the winning move. Rows A and B only allow three moves between them, so watch what happens when
      those run out.
    </text>
    <strip position="1 2 3" of="pins">
      <done>
        Each of the three moves beat one size, and there was no move left to beat 3. So [lost: 1 2
        3] is a trap.
      </done>
    </strip>
  </page>

  <page id="larger">
    <title>What about a longer row?</title>
    <text>
      You’ve found that [lost: 1 2 3] is a trap. Could a longer row C make another one? Try to win
      from here.
    </text>
    <move position="1 2 6" deal="1 2 [4..9]">
      <hint>Can you leave the trap that you’ve just found?</hint>
      <done>If row C has more than 3, you can always cut it down to 3. So it’s never a trap.</done>
    </move>
    <again>Here’s another long row. You know a trap that starts with 1 and 2.</again>
  </page>

  <page id="another">
    <title>Find another</title>
    <text>
      Start at 0 and work up. If a size doesn’t make a trap, you’ll see the move that beats it.
    </text>
    <number position="1 4" ask="missing" deal="[1|2] [3..5]">
      <hint>Sizes 0 and 1 are no good, because one move would leave two equal rows.</hint>
      <done>[lost: 1 4 5] is a trap, and no other size of row C makes one.</done>
    </number>
  </page>

  <page id="why">
    <title>Always exactly one</title>
    <text>It worked for these rows. Let’s prove it for all rows.</text>
    <proof result="missing-row">
      <text>For any rows, exactly one size of extra row makes a trap.</text>
      <method>By contradiction, twice. On the board, row C is the extra row.</method>
      <step position="1 2 6" ask="move">
        <text>
          First, there can’t be two. Suppose that sizes c and d both made traps, with c &lt; d.
        </text>
        <question>Here c is 3 and d is 6. Show that 6 isn’t a trap, by winning from it.</question>
        <hint>Turn row C from the one size into the other.</hint>
        <done>Shortening d to c leaves a trap. So d wasn’t a trap after all.</done>
      </step>
      <step position="1 2 0" focus="A B">
        Next, there must be one. Say the other rows have s matches between them, so they allow s
        moves. Suppose that no size from 0 to s made a trap.
      </step>
      <step position="1 2 2" focus="C">
        <text>Then each of those sizes has a winning move, and it’s in one of the other rows.</text>
        <question>Why can’t it be in the extra row?</question>
        <option>
          <label>The extra row is too short</label>
          <why>Even a row of 1 allows a move. Ask yourself where that move would lead.</why>
        </option>
        <option right="yes">
          <label>No smaller size makes a trap</label>
          <why>
            A winning move has to leave a trap, and we supposed that none of these sizes makes one.
          </why>
        </option>
      </step>
      <step position="1 2 1" winning-move="B-2">
        <text>No move can beat two different sizes.</text>
        <question>Why not?</question>
        <option right="yes">
          <label>The rows it leaves would have two missing rows</label>
          <why>Both sizes would make a trap with the same rows, and step 1 ruled that out.</why>
        </option>
        <option>
          <label>A move can only be played once</label>
          <why>
            Each size is a separate game, so the same move can be tried in all of them. What would
            it leave?
          </why>
        </option>
      </step>
      <step position="1 2 3" focus="C">
        So s + 1 sizes need s + 1 different moves, and there are only s. One of the sizes must make
        a trap.
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      Choose any two rows, and Nimbery will search for the third. Is it always their sum? Is it
      always their difference?
    </text>
    <try position="2 4" law="missing"/>
  </page>

  <check>
    <number ask="missing" deal="[1 [2..5]|[2..3] 1]"/>
    <move deal="[1 2 [4..9]|[4..9] 2 1|1 4 [6..9]]"/>
    <choose position="1 4 5">
      <question>[lost: 1 4 5] is a trap. How many other sizes of row C make a trap?</question>
      <option>
        <label>One more</label>
        <why>
          You could shorten the longer of the two sizes to the other, and no move leads from a trap
          to a trap.
        </why>
      </option>
      <option right="yes">
        <label>None</label>
        <why>There’s exactly one missing row.</why>
      </option>
      <option>
        <label>Infinitely many</label>
        <why>From any longer row C you can move to this trap, so you win.</why>
      </option>
    </choose>
  </check>

  <recap>
    <point>Whatever rows you start with, exactly one size of extra row makes a trap.</point>
    <point>Each smaller size is beaten by a move of its own in the other rows.</point>
    <point>If the extra row is any longer, you win by cutting it down to that size.</point>
  </recap>
</lesson>
