<?xml version="1.0" encoding="UTF-8"?>
<lesson id="side-by-side" version="2" theory="none">
  <title>Side by side</title>
  <teaser position="1 1" beside="2 2">What happens when you play two games at once?</teaser>

  <page id="two-losers">
    <title>Two games at once</title>
    <text>
      Put two positions side by side. On your turn you move in one of them, whichever you like, and
      the very last match wins. We write this with the sign ⊥, and call it their [term
      orthogonal-sum: orthogonal sum]. Here each side is a trap by itself.
    </text>
    <judge position="1 1" beside="2 2" deal="[[a=1..4] [a]|[1..2] [3..4]]">
      <done>[lost: 1 1 ⊥ 2 2] is a trap too. Next you’ll see why.</done>
    </judge>
    <again>Look at each side by itself, and then decide about the two together.</again>
  </page>

  <page id="follow">
    <title>Follow your opponent</title>
    <text>
      [lost: 1 2 3] and [lost: 2 2] are both traps, and the computer has to go first. You already
      know how to answer on each side by itself.
    </text>
    <sides position="1 2 3" beside="2 2">
      <hint>
        Answer on the side where the computer has just moved, and make that side a trap again.
      </hint>
      <done>You never had to think about both sides at once.</done>
    </sides>
  </page>

  <page id="loser-and-winner">
    <title>A trap beside a win</title>
    <text>The first side is a trap again. But the second, [won: 1 4], is a win for you.</text>
    <move position="1 2 3" beside="1 4" deal="[1 2 3|[a=2..5] [a]]">
      <hint>Try to leave a trap on both sides.</hint>
      <done>You can ignore the trap, and play the other side as if it were alone.</done>
    </move>
    <again>One side is a trap and the other isn’t. Leave two traps.</again>
  </page>

  <page id="two-winners">
    <title>Two wins</title>
    <text>
      There’s one case left. A single match is a win by itself, because you just take it. Here are
      two of them.
    </text>
    <judge position="1" beside="1" deal="[1..4]"/>
    <again>Each of these rows is a win by itself. What about the two together?</again>
  </page>

  <page id="either-way">
    <title>Do two wins always cancel?</title>
    <text>
      [lost: 1 ⊥ 1] is a trap. A row of 2 is also a win by itself, so let’s put that on the second
      side.
    </text>
    <judge position="1" beside="2" deal="[1..4]">
      <done>
        You can win [won: 1 ⊥ 2]. So two wins can go either way. To add games, we’ll need to know
        more than who wins each one.
      </done>
    </judge>
    <again>Each of these rows is a win by itself. What about the two together?</again>
  </page>

  <page id="why">
    <title>A trap changes nothing</title>
    <text>So you can add a trap to any position, or take one away, and the same player wins.</text>
    <proof result="losing-side">
      <text>
        For all positions X and Y, if X is a trap, then X ⊥ Y is a trap exactly when Y is.
      </text>
      <method>
        We use induction on the length of the longest possible play. Assume the result for every
        position that ends sooner.
      </method>
      <step position="1 2 3" beside="4 4" move="C-2">
        First let X and Y both be traps. Your opponent has to move on one side, and that side stops
        being a trap.
      </step>
      <step position="1 2 1" beside="4 4" ask="move">
        <text>So you can make that side a trap again.</text>
        <question>Your opponent has moved in row C. Reply on the same side.</question>
        <hint>Leave two equal rows on the first side.</hint>
        <done>Both sides are traps again, and there’s less of the game left.</done>
      </step>
      <step position="1 0 1" beside="4 4">
        <text>
          What you’ve left is a trap as a whole. That works against every move, so X ⊥ Y was a trap.
        </text>
        <question>How do we know that what you’ve left is a trap?</question>
        <option>
          <label>Its rows are equal in pairs</label>
          <why>They happen to be here. But the proof has to work for any two traps.</why>
        </option>
        <option right="yes">
          <label>By induction: it ends sooner</label>
          <why>
            It’s two traps side by side again, and it ends sooner, so our assumption covers it.
          </why>
        </option>
      </step>
      <step position="1 2 3" beside="2 5" ask="move">
        <text>
          If Y isn’t a trap, you can move first and leave two traps. So X ⊥ Y isn’t a trap either.
        </text>
        <question>Leave a trap on both sides.</question>
        <hint>The first side is a trap already. Even up the second.</hint>
        <done>By the first three steps, your opponent is now in a trap.</done>
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Make two wins cancel</title>
    <text>
      You could win the first side by itself. Can you change rows C and D so that the two sides make
      a trap together?
    </text>
    <try position="2 3" beside="6 3" focus="C D" law="sides" goal="lost">
      <hint>You could copy every move if the two sides were the same.</hint>
      <done>Each side is a win by itself, but together they’re a trap.</done>
    </try>
  </page>

  <check>
    <move deal="[1..3] [4..7]" beside="1 2 3"/>
    <judge deal="[[a=2..6] [a]|[1..3] [4..6]]" beside="1 4 5"/>
    <choose position="2" beside="3">
      <question>You can win X, and you can win Y. What does that tell you about X ⊥ Y?</question>
      <option>
        <label>It’s a trap</label>
        <why>Not always. You can win [won: 2 ⊥ 3].</why>
      </option>
      <option>
        <label>It’s a win</label>
        <why>Not always. [lost: 2 ⊥ 2] is a trap.</why>
      </option>
      <option right="yes">
        <label>It could be either</label>
        <why>[lost: 2 ⊥ 2] is a trap, but you can win [won: 2 ⊥ 3].</why>
      </option>
    </choose>
  </check>

  <recap>
    <point>Two traps side by side make a trap. Answer on the side where your opponent moved.</point>
    <point>Adding or removing a trap never changes who wins.</point>
    <point>Two wins side by side can go either way.</point>
  </recap>
</lesson>
