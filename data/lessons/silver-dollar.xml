<?xml version="1.0" encoding="UTF-8"?>
<lesson id="silver-dollar" version="2">
  <title>The silver dollar game</title>
  <teaser position="silver-dollar(2,5,7,11)">
    These coins get in each other’s way, and the rows are better hidden.
  </teaser>

  <page id="slide" theory="none">
    <title>No jumping</title>
    <text>
      Slide one coin to the left, as far as you like. This time coins can’t jump or share a square.
      Whoever makes the last move wins.
    </text>
    <move position="silver-dollar(1,5)" deal="silver-dollar(1,[4..7])">
      <hint>The coin on square 1 is stuck. Can you get the other one stuck too?</hint>
    </move>
  </page>

  <page id="follow" theory="none">
    <title>Stay close</title>
    <text>
      These two coins are touching, and the computer has to go first. Only the left one can move.
      What will you do when it does?
    </text>
    <win position="silver-dollar(5,6)" deal="silver-dollar([4,5|6,7|7,8])">
      <hint>Slide the right coin up behind it.</hint>
      <done>
        Two touching coins are a trap, wherever they stand. So it’s the gap that counts, and not the
        squares.
      </done>
    </win>
  </page>

  <page id="gaps" theory="none">
    <title>Which gaps count?</title>
    <text>
      Four coins have three gaps between them. Here the gaps are 2, 1 and 2 squares wide, and this
      is a trap. It’s still a trap if you move the two right coins along together.
    </text>
    <choose position="silver-dollar(2,5,7,10)">
      <question>Which gaps behave like Nim rows?</question>
      <option position="silver-dollar(2,5,7,10)">
        <label>All three</label>
        <why>Then this would be a win, since Nim rows of [won: 2 1 2] are. But it’s a trap.</why>
      </option>
      <option position="silver-dollar(2,4,5,9)" winning-move="D-2">
        <label>Only the middle one</label>
        <why>
          Then this would be a trap, since its middle gap is closed. But the move on the board wins.
        </why>
      </option>
      <option right="yes" position="silver-dollar(2,5,9,12)">
        <label>The first and the last</label>
        <why>
          They’re equal, like two mirrored rows. The coins go in pairs, and the gap between pairs
          doesn’t count. Here it has grown, and this is still a trap.
        </why>
      </option>
    </choose>
  </page>

  <page id="find">
    <title>Find the matches</title>
    <text>
      Pair up the coins, starting from the right. Here one coin is left over, so it pairs up with
      the edge. Each pair hides a row, which gets shorter when its right coin moves.
    </text>
    <rows position="silver-dollar(3,5,9)" deal="silver-dollar([2..4],[5..6],[8..11])">
      <done>Each empty square inside a pair is one match.</done>
    </rows>
  </page>

  <page id="undo">
    <title>A row that grows</title>
    <text>
      Both gaps were 2, so you had left a trap. Then your opponent slid a coin from square 6 to
      square 5, and that pair’s gap grew to 3. A Nim row can’t do that.
    </text>
    <move position="silver-dollar(1,4,5,9)" show="hidden" deal="silver-dollar(1,[3..4],[5..6],[10..11])">
      <question>Make the rows equal again.</question>
      <hint>The other coin of that pair can follow it.</hint>
      <done>
        The right coin can always follow the left one, and undo what it did. A move that can be
        undone like that is called reversible.
      </done>
    </move>
  </page>

  <page id="why">
    <title>Why the gaps decide it</title>
    <text>Rows that grow turn out to be no help to your opponent.</text>
    <proof result="silver-dollar">
      <text>The coins are a trap exactly when the gaps inside the pairs have the nim-sum 0.</text>
      <step position="silver-dollar(2,4,5,8,9,13)" show="sum">
        <text>If the nim-sum is 0, every move spoils it.</text>
        <question>Why?</question>
        <option>
          <label>Every move narrows a gap</label>
          <why>Not every move does. Sliding the left coin of a pair widens its gap.</why>
        </option>
        <option right="yes">
          <label>Every move changes the gap of exactly one pair</label>
        </option>
      </step>
      <step position="silver-dollar(2,4,5,8,9,15)" show="sum" ask="move">
        <text>
          If it isn’t 0, Nim tells you which gap to narrow, and by how much. Slide the right coin of
          that pair.
        </text>
        <question>Make the nim-sum 0.</question>
      </step>
      <step position="silver-dollar(2,4,5,8,9,13)" show="sum">
        So you always have an answer. Coins only go left, so the game ends, and the last move is
        yours.
      </step>
    </proof>
  </page>

  <check>
    <rows deal="silver-dollar([2..3],[5..7],[8..9],[11..13])"/>
    <move deal="silver-dollar([3..5],[6..7],[10..13])"/>
    <win deal="silver-dollar([1..2],[4..6],[7..8],[10..12])"/>
  </check>

  <recap>
    <point>Pair the coins from the right. The gap inside each pair is a row.</point>
    <point>If your opponent widens a gap, follow with the other coin.</point>
  </recap>
</lesson>
