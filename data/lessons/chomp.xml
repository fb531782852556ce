<?xml version="1.0" encoding="UTF-8"?>
<lesson id="chomp" version="2">
  <title>Chomp</title>
  <teaser position="chomp(5,5,5)">
    You can prove that the first player wins, without knowing how.
  </teaser>

  <page id="bite">
    <title>A poisoned bar</title>
    <text>
      Pick a piece of chocolate, and you eat it with everything to its right and below it. Nobody
      may eat the poison in the corner. Whoever takes the last bite wins.
    </text>
    <move position="chomp(2,2)" deal="chomp([3,1|4,1|2,1,1])">
      <hint>Can you leave two pieces that have to be eaten one at a time?</hint>
      <done>Your opponent eats one of those two pieces, and you eat the other.</done>
    </move>
  </page>

  <page id="square">
    <title>A square bar</title>
    <text>Look for a bite that leaves two matching arms. You know what to do after that.</text>
    <win position="chomp(4,4,4,4)" deal="chomp([3,3,3|5,5,5,5,5])">
      <hint>Bite the piece that’s diagonally next to the poison.</hint>
      <done>An L with equal arms is a trap, just like two equal rows.</done>
    </win>
  </page>

  <page id="thin">
    <title>A thin bar</title>
    <text>
      On the smallest bar, you left the top row one piece longer than the bottom row. Does that work
      on a long bar too?
    </text>
    <win position="chomp(5,5)" deal="chomp([a=4..7],[a])">
      <hint>After each of your bites, the top row should be one piece longer.</hint>
      <done>Two rows are a trap when the top one is one piece longer.</done>
    </win>
  </page>

  <page id="steal">
    <title>Steal a strategy</title>
    <text>
      Nobody knows a rule for bigger bars, and yet we can tell who wins them all. The argument is
      called [term strategy-stealing: strategy stealing].
    </text>
    <proof result="chomp">
      <text>
        The first player can win from every rectangle that has more than the poison in it.
      </text>
      <step position="chomp(3,3,3)" move="C-1">
        Imagine eating just the bottom right piece. What’s left is either a trap or a win. If it’s a
        trap, you’ve found a winning bite.
      </step>
      <step position="chomp(3,3,2)" ask="move">
        <text>If it’s a win, your opponent has a reply that leaves you a trap.</text>
        <question>Play your opponent’s part, and find that reply.</question>
        <hint>Leave an L with equal arms.</hint>
      </step>
      <step position="chomp(3,3,3)" winning-move="B-2">
        <text>But you could have made that bite first, and left the very same trap.</text>
        <question>Why would it be the same?</question>
        <option>
          <label>The bar is square</label>
          <why>It doesn’t have to be. The argument must work for every rectangle.</why>
        </option>
        <option right="yes">
          <label>Every bite takes the bottom right piece</label>
        </option>
      </step>
      <step>
        Either way, you have a winning bite. If your opponent had a good one, you’ve stolen it.
      </step>
    </proof>
  </page>

  <page id="which">
    <title>But which bite?</title>
    <text>Here’s a bigger bar. You’ve just proved that you can win it.</text>
    <choose position="chomp(6,6,6,6)">
      <question>What does the proof tell you to do?</question>
      <option position="chomp(6,6,6,6)" move="D-1">
        <label>Eat the bottom right piece</label>
        <why>We only imagined that bite. On the square bar it lost.</why>
      </option>
      <option position="chomp(6,6,6,6)" move="B-5">
        <label>Leave an L</label>
        <why>
          That only works on a square. Here the arms would be unequal, and your opponent would even
          them up.
        </why>
      </option>
      <option right="yes">
        <label>It doesn’t say</label>
        <why>
          It shows that a winning bite exists, but not where. Even a computer has to search for it.
        </why>
      </option>
    </choose>
  </page>

  <check>
    <move deal="chomp([[4..6],1,1|[5..7],1,1,1])"/>
    <move deal="chomp([6..8],[2..4])"/>
    <win deal="chomp([3,3,3|4,4,4,4|4,4|6,6])"/>
  </check>

  <recap>
    <point>
      An L with equal arms is a trap. So are two rows, if the top one is one piece longer.
    </point>
    <point>
      Strategy stealing shows that the first player wins a rectangle, but it names no move.
    </point>
  </recap>
</lesson>
