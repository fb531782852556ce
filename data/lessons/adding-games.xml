<?xml version="1.0" encoding="UTF-8"?>
<lesson id="adding-games" version="1">
  <title>Adding games</title>

  <page id="discover" theory="none">
    <title>Two games and a Nim row</title>
    <text>
      Both rows allow taking 1 or 2. Their [term value: values] are [value: sub{1,2}(4) = 1] and
      [value: sub{1,2}(5) = 2]. Which Nim row cancels the two together? Think of what would cancel
      Nim rows of those sizes.
    </text>
    <number position="sub{1,2}(4,5)" ask="missing">
      <done>
        The same row that cancels Nim rows of 1 and 2. Each game acted like a Nim row as long as its
        value.
      </done>
    </number>
  </page>

  <page id="not-plus" theory="none">
    <title>Is it just adding?</title>
    <text>
      1 and 2 gave 3, which might be ordinary addition. These two rows both have the value [value:
      sub{1,2}(8) = 2].
    </text>
    <number position="sub{1,2}(5,8)" ask="missing">
      <done>Not 4, but 0. Values add as Nim rows do, by the nim-sum: [sum: 2 2 = 0].</done>
    </number>
  </page>

  <page id="theorem">
    <title>The Sprague–Grundy theorem</title>
    <text>
      The value of a sum of games is the [term nim-sum: nim-sum] of their values. That holds for any
      [term impartial: impartial games] that must end, if the last move wins. Roland Sprague and
      Patrick Grundy each found it in the 1930s.
    </text>
    <number position="sub{1,2}(8) + sub{1,2,3}(7)" show="values">
      <done>[sum: 2 3 = 1]. That is not 0, so the player to move wins.</done>
    </number>
  </page>

  <page id="move">
    <title>Find the move</title>
    <text>
      Play Nim with the values. Find the value that a row needs, and then a move that its rule
      allows. Under “take 2 or 3”, the sizes 0 to 4 have the values [value: sub{2,3}(0) = 0],
      [value: sub{2,3}(1) = 0], [value: sub{2,3}(2) = 1], [value: sub{2,3}(3) = 1] and [value:
      sub{2,3}(4) = 2].
    </text>
    <move position="sub{2,3}(4) + nim(3,3)" show="sum">
      <hint>The Nim rows cancel each other, so one way is to give row A the value 0.</hint>
    </move>
  </page>

  <page id="why">
    <title>Why values add like Nim rows</title>
    <text>
      The [term mex: mex] gives a game the two things that made a Nim row work: it can reach every
      smaller value, and it cannot keep its own.
    </text>
    <proof>
      <step position="sub{1,2}(8) + sub{1,2,3}(7)" show="sum" focus="B">
        Suppose that the nim-sum is not 0. As in Nim, some row would make it 0 by taking a smaller
        value.
      </step>
      <step position="sub{1,2}(8) + sub{1,2,3}(7)" show="sum" winning-move="B-1">
        Its value is a mex, so every smaller value is one move away. That move exists.
      </step>
      <step position="sub{1,2}(8) + sub{1,2,3}(6)" show="sum">
        Now the nim-sum is 0. Any move changes one row’s value, up or down, since the mex is missing
        from the values one move away. That spoils the 0.
      </step>
      <step position="sub{1,2}(8) + sub{1,2,3}(6)" show="sum">
        So a sum is losing exactly when its nim-sum is 0. The Nim row that cancels a sum is
        therefore the nim-sum of its values.
      </step>
    </proof>
  </page>

  <page id="nim">
    <title>Nim is one case of it</title>
    <text>Use the mex rule on an ordinary Nim row. It can move to every smaller size.</text>
    <number position="5">
      <done>
        A Nim row’s value is its size. So the theorem holds the whole theory of Nim, and says that
        every such game is Nim in disguise.
      </done>
    </number>
  </page>

  <page id="sides">
    <title>Two different games at once</title>
    <text>The values match, so this is losing, and the computer begins. Keep them matched.</text>
    <sides position="sub{1,2}(8)" beside="2">
      <hint>Row A’s value is what is left when you divide its size by 3.</hint>
    </sides>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change the rows, and follow their values.</text>
    <try position="sub{1,2}(10) + sub{1,3,4}(6) + nim(2)" show="sum"/>
  </page>
</lesson>
