<?xml version="1.0" encoding="UTF-8"?>
<lesson id="winning-and-losing" version="1" theory="none">
  <title>Winning and losing positions</title>

  <page id="one-is-enough">
    <title>One good move is enough</title>
    <text>
      A [term position: position] is how the matches lie when it is someone’s turn. We are back in
      Nim, so take any number from one row. Most moves here lose, but that does not matter if one of
      them wins.
    </text>
    <move position="1 1 1 3">
      <hint>If you leave only single matches, you can count the turns.</hint>
      <done>
        You began from a winning position: one where the player to move can force a win.
      </done>
    </move>
  </page>

  <page id="every-move">
    <title>When every move fails</title>
    <text>
      To be sure that a position is hopeless, you must check every move. Here there are only two
      kinds: take one match, or take a whole row.
    </text>
    <judge position="2 2">
      <done>
        Each move has an answer. [lost: 2 2] is a losing position: the player to move loses, if the
        other plays well.
      </done>
    </judge>
  </page>

  <page id="the-rule">
    <title>What you hand over</title>
    <text>
      Every position is either [term winning: winning] or [term losing: losing] for the player to
      move. After your move, it is your opponent who is to move.
    </text>
    <choose position="2 5">
      <question>What should you leave?</question>
      <option position="2 5" move="B-1">
        <label>A winning position</label>
        <why>Then your opponent wins. Leave [won: 2 4], and they take 2 from row B.</why>
      </option>
      <option right="yes" position="2 5" winning-move="B-3">
        <label>A losing position</label>
        <why>
          A position is winning if some move leads to a losing one. It is losing if no move does.
          That is all that you need to solve any such game.
        </why>
      </option>
      <option position="2 5" move="B-5">
        <label>As few as you can</label>
        <why>Leave [won: 2 0], and your opponent takes the rest.</why>
      </option>
    </choose>
  </page>

  <page id="new-game">
    <title>Solve a new game</title>
    <text>
      Try that on a game that you have not met: take 1, 2 or 3. Start from no matches, where the
      player to move has already lost, and work upwards.
    </text>
    <strip position="sub{1,2,3}(8)" given="0">
      <done>
        The losing sizes are [lost: sub{1,2,3}(0)], [lost: sub{1,2,3}(4)] and [lost: sub{1,2,3}(8)]:
        the multiples of 4. Textbooks call losing positions P, and winning ones N.
      </done>
    </strip>
  </page>

  <page id="twenty-one">
    <title>The game of 21</title>
    <text>This is an old party game. You have just worked out all that you need.</text>
    <win position="sub{1,2,3}(21)">
      <hint>Leave a multiple of 4.</hint>
      <done>You handed over a losing position every time, and got a winning one back.</done>
    </win>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Think of a length and guess who wins. Then set the row to it.</text>
    <try position="sub{1,2,3}(14)"/>
  </page>
</lesson>
