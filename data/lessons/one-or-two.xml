<?xml version="1.0" encoding="UTF-8"?>
<lesson id="one-or-two" version="2" theory="none">
  <title>Take 1 or 2</title>
  <teaser position="sub{1,2}(7)">An easier game has a secret. Find it by working backwards.</teaser>

  <page id="three-left">
    <title>An easier game</title>
    <text>
      Before we crack Nim, let’s try an easier game. There’s one row, and you may take only 1 or 2
      matches. The last match still wins. You have just two moves here, so try both.
    </text>
    <judge position="sub{1,2}(3)" deal="sub{1,2}([2..6])">
      <done>
        Take 1, and your opponent takes 2. Take 2, and your opponent takes 1. So three matches are a
        trap.
      </done>
    </judge>
  </page>

  <page id="set-the-trap">
    <title>Leave the trap</title>
    <text>You’d hate to be left with three matches. So would your opponent.</text>
    <move position="sub{1,2}(5)" deal="sub{1,2}([4..5])">
      <done>You didn’t have to think to the end of the game. Reaching a trap was enough.</done>
    </move>
  </page>

  <page id="map">
    <title>A map of the game</title>
    <text>
      Each box is a [term position: position]: the matches that are left. Each arrow is a move.
      Start from the end, where you’ve already lost, and work backwards. If an arrow leads to a
      trap, you have a win. If none does, you’re in a trap.
    </text>
    <graph position="sub{1,2}(4)">
      <done>
        You’ve solved this game without playing it. Wins get a W, and traps turn gold and get a T. A
        map like this is also called a graph.
      </done>
    </graph>
  </page>

  <page id="work-back">
    <title>Keep going</title>
    <text>
      Here’s the same map, squeezed into a strip. W stands for win, and T for trap. The arrows still
      show your moves. Does one of them reach a trap?
    </text>
    <strip position="sub{1,2}(9)" given="0..4">
      <done>
        The traps are at [lost: sub{1,2}(0)], [lost: sub{1,2}(3)], [lost: sub{1,2}(6)] and [lost:
        sub{1,2}(9)]. Can you see a pattern?
      </done>
    </strip>
  </page>

  <page id="predict">
    <title>Jump ahead</title>
    <text>Use the pattern to spot a trap that you haven’t worked out yet.</text>
    <strip position="sub{1,2}(9)" given="*"/>
    <choose ask="lost">
      <option position="sub{1,2}(10)"/>
      <option position="sub{1,2}(11)"/>
      <option position="sub{1,2}(12)"/>
      <option position="sub{1,2}(14)"/>
      <hint>The traps come every three matches.</hint>
      <done>The traps are the multiples of 3.</done>
    </choose>
  </page>

  <page id="why">
    <title>Why it always works</title>
    <text>A pattern could stop at any time, so let’s see why this one can’t.</text>
    <proof result="one-or-two">
      <title>Take 1 or 2</title>
      <text>When you may take 1 or 2, the traps are exactly the multiples of 3.</text>
      <step position="sub{1,2}(9)" move="A-1">
        Say your opponent has to move from a multiple of 3. They take 1 or 2.
      </step>
      <step position="sub{1,2}(8)" ask="move">
        <text>
          You can always make it three altogether. If they take 1, you take 2. If they take 2, you
          take 1.
        </text>
        <question>They took 1 from 9. Make your move on the board.</question>
      </step>
      <step position="sub{1,2}(6)">
        Now they have a multiple of 3 again. Keep that up all the way down to 0, and you get the
        last match.
      </step>
      <step position="sub{1,2}(7)" winning-move="A-1">
        Any other number is 1 or 2 above a multiple of 3. Take those, and you’ve left a trap.
      </step>
    </proof>
  </page>

  <check>
    <judge deal="sub{1,2}([10..18])"/>
    <win deal="sub{1,2}([13..17])"/>
    <win deal="sub{1,2}([18..22])"/>
  </check>

  <recap>
    <point>To find the traps, start at the end and work backwards.</point>
    <point>When you may take 1 or 2, leave a multiple of 3.</point>
  </recap>
</lesson>
