<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbery/Nimbery">
    <file>board/felt.css</file>
    <file>teach/deck/deck.css</file>
    <file>explore/explore.css</file>
    <file>graph/graph.css</file>
    <file>play/games/games.css</file>
    <file>play/play.css</file>
    <file>play/rule-picker.css</file>
    <file>teach/talk/talk.css</file>
    <file>learn/course.css</file>
    <file>learn/learn.css</file>
    <file>learn/proofs.css</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">board/nim-keypad.ui</file>
    <file preprocess="xml-stripblanks">board/nim-move-bar.ui</file>
    <file preprocess="xml-stripblanks">board/sites/nim-site-view.ui</file>
    <file preprocess="xml-stripblanks">teach/deck/nim-deck-view.ui</file>
    <file preprocess="xml-stripblanks">teach/deck/nim-slide-editor.ui</file>
    <file preprocess="xml-stripblanks">explore/nim-explore-page.ui</file>
    <file preprocess="xml-stripblanks">graph/nim-graph-view.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-answer-bar.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-course-view.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-learn-page.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-lesson-view.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-module-view.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-notebook-view.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-recap-view.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-task-view.ui</file>
    <file preprocess="xml-stripblanks">nim-card.ui</file>
    <file preprocess="xml-stripblanks">nim-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">nim-tile.ui</file>
    <file preprocess="xml-stripblanks">nim-window.ui</file>
    <file preprocess="xml-stripblanks">teach/nim-teach-home.ui</file>
    <file preprocess="xml-stripblanks">teach/nim-teach-page.ui</file>
    <file preprocess="xml-stripblanks">teach/paper/nim-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">teach/paper/nim-notebook-dialog.ui</file>
    <file preprocess="xml-stripblanks">teach/paper/nim-paper-dialog.ui</file>
    <file preprocess="xml-stripblanks">teach/paper/nim-preview.ui</file>
    <file preprocess="xml-stripblanks">teach/paper/nim-worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">play/nim-game-heading.ui</file>
    <file preprocess="xml-stripblanks">play/nim-move-list.ui</file>
    <file preprocess="xml-stripblanks">play/nim-ending-card.ui</file>
    <file preprocess="xml-stripblanks">play/nim-play-page.ui</file>
    <file preprocess="xml-stripblanks">play/nim-row-editor.ui</file>
    <file preprocess="xml-stripblanks">play/nim-rule-picker.ui</file>
    <file preprocess="xml-stripblanks">play/games/nim-games-view.ui</file>
    <file preprocess="xml-stripblanks">play/games/nim-own-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-practice-summary.ui</file>
    <file preprocess="xml-stripblanks">learn/nim-practice-view.ui</file>
    <file preprocess="xml-stripblanks">teach/talk/nim-console.ui</file>
  </gresource>
  <gresource prefix="/org/nimbery/Nimbery/icons/scalable">
    <file alias="actions/nim-explore-symbolic.svg">icons/nim-explore-symbolic.svg</file>
    <file alias="actions/nim-learn-symbolic.svg">icons/nim-learn-symbolic.svg</file>
    <file alias="actions/nim-notebook-symbolic.svg">icons/nim-notebook-symbolic.svg</file>
    <file alias="actions/nim-play-symbolic.svg">icons/nim-play-symbolic.svg</file>
    <file alias="actions/nim-practice-symbolic.svg">icons/nim-practice-symbolic.svg</file>
    <file alias="actions/nim-teach-symbolic.svg">icons/nim-teach-symbolic.svg</file>
    <file alias="actions/nim-words-symbolic.svg">icons/nim-words-symbolic.svg</file>
    <file alias="apps/org.nimbery.Nimbery.svg">icons/org.nimbery.Nimbery.svg</file>
  </gresource>
  <!-- With these, the first frame need not wait for the SVG library to load. They are made from
       the SVG files, by `gtk4-encode-symbolic-svg FILE 16x16` and `rsvg-convert -w 48 FILE`. -->
  <gresource prefix="/org/nimbery/Nimbery/icons">
    <file alias="16x16/actions/nim-explore-symbolic.symbolic.png">icons/16x16/nim-explore-symbolic.symbolic.png</file>
    <file alias="16x16/actions/nim-learn-symbolic.symbolic.png">icons/16x16/nim-learn-symbolic.symbolic.png</file>
    <file alias="16x16/actions/nim-play-symbolic.symbolic.png">icons/16x16/nim-play-symbolic.symbolic.png</file>
    <file alias="16x16/actions/nim-teach-symbolic.symbolic.png">icons/16x16/nim-teach-symbolic.symbolic.png</file>
    <file alias="48x48/apps/org.nimbery.Nimbery.png">icons/48x48/org.nimbery.Nimbery.png</file>
  </gresource>
</gresources>
