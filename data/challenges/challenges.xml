<?xml version="1.0" encoding="UTF-8"?>
<!-- The ladder, from the bottom up. Players' records hold the ids, so an id never changes.
     "lesson" is where the course teaches the trick. src/play/games/nim-recipe.h explains "deal". -->
<challenges>
  <group title="Equal rows">
    <challenge id="two-short-rows" title="Two short rows" opponent="easy" lesson="two-rows"
               deal="nim([2..5],[2..5])"/>
    <challenge id="two-rows" title="Copycat" opponent="medium" lesson="two-rows"
               deal="nim([4..8],[4..8])"/>
    <challenge id="two-long-rows" title="Two long rows" opponent="medium" lesson="two-rows"
               deal="nim([9..15],[9..15])"/>
    <challenge id="two-pairs" title="Two pairs" opponent="medium" lesson="two-rows"
               deal="nim([a=2..4],[a],[4..7],[4..7])"/>
    <challenge id="shuffled-pairs" title="Shuffled pairs" opponent="hard" lesson="two-rows"
               deal="nim([a=4..7],[1..3],[[a],[1..3]|[1..3],[a]])"/>
  </group>
  <group title="One row">
    <challenge id="one-or-two" title="One or two" opponent="medium" lesson="one-or-two"
               deal="sub{1,2}([6..16])"/>
    <challenge id="twenty-one" title="One, two or three" opponent="hard" lesson="winning-and-losing"
               deal="sub{1,2,3}([11..24])"/>
    <challenge id="bigger-bites" title="Bigger bites" opponent="hard" lesson="winning-and-losing"
               deal="sub{1..[4..5]}([14..26])"/>
  </group>
  <group title="Three rows">
    <challenge id="lone-match" title="A lone match" opponent="medium" lesson="pairing-off"
               deal="nim(1,[2..9],[2..9])"/>
    <challenge id="three-short-rows" title="Three short rows" opponent="medium" lesson="pairing-off"
               deal="nim([1..3],[2..5],[3..6])"/>
    <challenge id="up-to-seven" title="Up to seven" opponent="hard" lesson="pairing-off"
               deal="nim([2..7],[2..7],[2..7])"/>
    <challenge id="past-eight" title="Past eight" opponent="hard" lesson="nim-sum"
               deal="nim([1..5],[8..12],[8..13])"/>
    <challenge id="three-long-rows" title="Three long rows" opponent="hard" lesson="winning-move"
               deal="nim([4..15],[4..15],[4..15])"/>
  </group>
  <group title="More rows">
    <challenge id="four-short-rows" title="Four short rows" opponent="hard" lesson="pairing-off"
               deal="nim([1..2],[2..4],[3..5],[4..7])"/>
    <challenge id="five-rows" title="Five rows" opponent="hard" lesson="nim-sum"
               deal="nim([1..7],[1..7],[1..7],[2..7],[4..7])"/>
    <challenge id="four-long-rows" title="Four long rows" opponent="hard" lesson="winning-move"
               deal="nim([2..7],[4..9],[6..12],[8..13])"/>
  </group>
  <group title="Perfect play">
    <challenge id="no-mistakes" title="No room for mistakes" opponent="perfect" lesson="winning-move"
               deal="nim([2..6],[4..10],[5..11])"/>
    <challenge id="four-rows" title="Four rows" opponent="perfect" lesson="winning-move"
               deal="nim([2..4],[5..7],[8..10],[11..15])"/>
    <challenge id="past-sixteen" title="Past sixteen" opponent="perfect" lesson="nim-sum"
               deal="nim([5..15],[16..25],[16..25])"/>
    <challenge id="four-large-rows" title="Four large rows" opponent="perfect" lesson="all-winning-moves"
               deal="nim([6..10],[11..15],[16..19],[20..24])"/>
  </group>
  <group title="The last match loses">
    <challenge id="misere-one-row" title="Leave the last one" opponent="perfect" lesson="winning-and-losing"
               deal="misere sub{1,2,3}([12..25])"/>
    <challenge id="misere-two-rows" title="Copy with care" opponent="perfect" lesson="misere"
               deal="misere nim([3..8],[3..8])"/>
    <challenge id="misere-lone-matches" title="Odd one out" opponent="perfect" lesson="misere"
               deal="misere nim([1|1,1|1,1,1],[3..6],[3..7])"/>
    <challenge id="misere-three-rows" title="A twist at the end" opponent="perfect" lesson="misere"
               deal="misere nim([2..7],[3..9],[4..11])"/>
    <challenge id="marienbad" title="Marienbad" opponent="perfect" lesson="misere"
               deal="misere nim([1..3],[3..5],[5..8],[7..11])"/>
  </group>
  <group title="New rules">
    <challenge id="two-or-three" title="Two or three" opponent="perfect" lesson="win-or-lose"
               deal="sub{2,3}([19..31])"/>
    <challenge id="never-two" title="One, three or four" opponent="perfect" lesson="repeating-values"
               deal="sub{1,3,4}([13..28])"/>
    <challenge id="two-limited-rows" title="Three at most" opponent="perfect" lesson="adding-games"
               deal="sub{1,2,3}([5..10],[9..15])"/>
    <challenge id="mixed-sum" title="Two games at once" opponent="perfect" lesson="worked-example"
               deal="sub{1,2}([5..11]) + nim([1..4],[3..6],[4..7])"/>
    <challenge id="three-rules" title="A rule for each row" opponent="perfect" lesson="adding-games"
               deal="sub{1,2}([5..11]) + sub{1,3,4}([6..13]) + nim([2..5])"/>
  </group>
  <group title="Splitting rows">
    <challenge id="kayles" title="Kayles" opponent="perfect" lesson="splitting-rows"
               deal="kayles([2..5],[6..10])"/>
    <challenge id="kayles-three-rows" title="Three rows of Kayles" opponent="perfect" lesson="splitting-rows"
               deal="kayles([2..5],[4..7],[6..9])"/>
    <challenge id="grundy" title="Grundy’s game" opponent="perfect" lesson="splitting-rows"
               deal="grundy([5..8],[9..13])"/>
  </group>
  <group title="Nim’s relatives">
    <challenge id="three-steps" title="Three steps" opponent="perfect" lesson="staircase"
               deal="staircase([2..5],[1..4],[2..5])"/>
    <challenge id="four-steps" title="A longer staircase" opponent="perfect" lesson="staircase"
               deal="staircase([2..6],[1..4],[2..6],[1..3])"/>
    <challenge id="wythoff" title="Wythoff’s game" opponent="perfect" lesson="wythoff"
               deal="wythoff([3..8],[5..13])"/>
    <challenge id="wythoff-far" title="Far from the corner" opponent="perfect" lesson="wythoff"
               deal="wythoff([8..14],[15..23])"/>
    <challenge id="moore" title="Moore’s Nim" opponent="perfect" lesson="moore"
               deal="moore{2}([1..3],[2..5],[3..7],[4..7])"/>
    <challenge id="fibonacci" title="Fibonacci Nim" opponent="perfect" lesson="fibonacci"
               deal="fibonacci([8..34])"/>
    <challenge id="everything" title="Everything at once" opponent="perfect" lesson="adding-games"
               deal="kayles([4..8]) + sub{1,3,4}([6..12]) + nim([2..5],[3..7])"/>
  </group>
  <group title="Coins, tokens and chocolate">
    <challenge id="nimble" title="Nimble" opponent="perfect" lesson="nimble"
               deal="nimble([1..4],[3..7],[5..9],[8..11])"/>
    <challenge id="turtles" title="Turning Turtles" opponent="perfect" lesson="turtles"
               deal="turtles([H|T][H|T][H|T][H|T][H|T]H[H|T])"/>
    <challenge id="silver-dollar" title="Silver dollar" opponent="perfect" lesson="silver-dollar"
               deal="silver-dollar([1..3],[5..8],[9..10],[12..15])"/>
    <challenge id="tokens" title="Tokens on a graph" opponent="perfect" lesson="mex"
               deal="graph{a>b,a>c,b>d,b>e,c>[d|f],c>e,d>[f|g],d>e,e>f,e>g,f>[g|h],g>h}(a,[a|b|c],[b|c|d],[c|d|e])"/>
    <challenge id="mock-turtles" title="Mock Turtles" opponent="perfect" lesson="turtles"
               deal="mock-turtles([H|T][H|T][H|T][H|T]H[H|T][H|T]H)"/>
    <challenge id="ruler" title="Ruler" opponent="perfect" lesson="turtles"
               deal="ruler([H|T][H|T][H|T][H|T][H|T]H[H|T][H|T])"/>
    <challenge id="chomp-two-rows" title="A thin bar" opponent="perfect" lesson="chomp"
               deal="chomp([5..10],[4..9])"/>
    <challenge id="chomp" title="Chomp" opponent="perfect" lesson="chomp"
               deal="chomp([5..8],[3..6],[2..4])"/>
  </group>
</challenges>
