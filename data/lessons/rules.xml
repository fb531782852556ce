<?xml version="1.0" encoding="UTF-8"?>
<lesson id="rules" version="2" theory="none">
  <title>The rules</title>
  <teaser position="1 3 5">Whoever takes the last match wins. Can you beat the computer?</teaser>

  <page id="last-match">
    <title>Take turns</title>
    <text>
      Nim is a game for two. You and the computer take turns to pick up matches, and whoever takes
      the last match wins. You go first.
    </text>
    <win position="1 1 1">
      <question>Get the last match.</question>
      <done>You took one, the computer took one, and the last one was yours.</done>
    </win>
  </page>

  <page id="whole-row">
    <title>Take as many as you like</title>
    <text>
      You can take more than one match in a turn, even a whole row. They come off from the right, so
      to get them all, pick the one on the far left.
    </text>
    <move position="4" deal="[3..6]">
      <question>Take the whole row in one go.</question>
      <done>With one row, Nim is easy. It gets interesting when there are more.</done>
    </move>
  </page>

  <page id="one-row">
    <title>One row at a time</title>
    <text>
      There’s just one more rule. All the matches that you take in a turn must come from the same
      row.
    </text>
    <choose position="3 5">
      <question>Which move isn’t allowed?</question>
      <option position="3 5" move="A-1">
        <label>One from row A</label>
        <why>You’re allowed to do that. One match is the least that you can take.</why>
      </option>
      <option position="3 5" move="B-5">
        <label>All of row B</label>
        <why>You’re allowed to do that. Those matches all come from one row.</why>
      </option>
      <option right="yes" position="3 5" focus="A B">
        <label>One from each row</label>
        <why>A move stays in one row. You can’t skip your turn, either.</why>
      </option>
    </choose>
  </page>

  <page id="no-choice">
    <title>Caught in a trap</title>
    <text>
      Sometimes you lose whatever you do, as long as your opponent plays well. We call that a [term
      losing: trap]. Here each row has one match, or [lost: 1 1] for short. Try a move. What can
      your opponent do?
    </text>
    <judge position="1 1" deal="[1 1|1 1 1|1 1 1 1|1 1 1 1 1]">
      <done>
        Whichever match you take, your opponent takes the other. Two single matches are a trap.
      </done>
    </judge>
  </page>

  <page id="think-ahead">
    <title>Set a trap</title>
    <text>
      Now turn it around. If you leave a trap, it’s your opponent who has to move from it.
    </text>
    <move position="1 3" deal="[1 [2..5]|[2..5] 1]">
      <hint>Can you leave two single matches?</hint>
      <done>You left [lost: 1 1]. Your opponent takes one, and you get the last.</done>
    </move>
  </page>

  <page id="first-game">
    <title>Your first real game</title>
    <text>
      The computer never makes a mistake. But you go first, and with the right move it can’t stop
      you. If you lose, just try again.
    </text>
    <win position="1 1 4" deal="[1 1 [2..5]|1 [2..5] 1]">
      <hint>You know one trap: two single matches. Which row is in the way?</hint>
      <done>You beat a perfect player, and there was no luck in it.</done>
    </win>
  </page>

  <check>
    <move deal="[4..7]"/>
    <move deal="[1 [4..7]|[4..7] 1]"/>
    <win deal="[1 1 [3..6]|[3..6] 1 1]"/>
  </check>

  <recap>
    <point>Take as many matches as you like from one row. The last match wins.</point>
    <point>Whoever has to move from a trap loses, so try to leave one.</point>
  </recap>
</lesson>
