<?xml version="1.0" encoding="UTF-8"?>
<lesson id="rules" version="1" theory="none">
  <title>The rules</title>

  <page id="last-match">
    <title>Take the last match</title>
    <text>
      Nim is a game for two. You take turns, and on your turn you take as many matches as you like,
      but at least one. Whoever takes the last match wins. It is your turn.
    </text>
    <move position="4">
      <hint>You may take as many as you like, even all of them.</hint>
      <done>With one row, Nim is easy: take it all. It gets harder with more rows.</done>
    </move>
  </page>

  <page id="one-row">
    <title>One row at a time</title>
    <text>
      Usually there are several rows. There is just one more rule: all the matches that you take in
      a turn must come from the same row.
    </text>
    <choose position="3 5">
      <question>Which move is not allowed?</question>
      <option position="3 5" move="A-1">
        <label>One from row A</label>
        <why>That is allowed. One match is the least that you can take.</why>
      </option>
      <option position="3 5" move="B-5">
        <label>All of row B</label>
        <why>That is allowed. You may take a whole row.</why>
      </option>
      <option right="yes" position="3 5" focus="A B">
        <label>One from each row</label>
        <why>A move stays in one row. You cannot pass, either.</why>
      </option>
    </choose>
  </page>

  <page id="think-ahead">
    <title>Think one move ahead</title>
    <text>
      Now taking a lot can be a mistake. Before you move, ask what your opponent will do with the
      matches that you leave.
    </text>
    <move position="1 3">
      <hint>If you empty a row, your opponent takes the whole of the other one.</hint>
      <done>
        You left one and one, which we write [lost: 1 1]. Your opponent must take one match, and you
        get the last.
      </done>
    </move>
  </page>

  <page id="no-choice">
    <title>Sometimes there is no choice</title>
    <text>
      Here every move takes exactly one match. Count the turns: you, your opponent, you again.
    </text>
    <judge position="1 1 1">
      <done>You take one, your opponent takes one, and the last is yours.</done>
    </judge>
  </page>

  <page id="first-game">
    <title>Your first game</title>
    <text>
      The computer never makes a mistake. But you begin here, and with the right first move it
      cannot stop you. If you lose, you can try again at once.
    </text>
    <win position="1 1 4">
      <hint>You have seen what happens to a player who is left with two single matches.</hint>
      <done>
        You beat a perfect player. In Nim there is no luck: the position decides who can win.
      </done>
    </win>
  </page>
</lesson>
