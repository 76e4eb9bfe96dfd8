# The window: HexaFlip.

## The table

window-seat-picking = Picking a hand…

## Tiles

window-tile-about = { $tier } · strength { $strength }
window-tile-count = ×{ $count }

## Picking a hand

window-pick-advice = Click { $count } tiles, or use the arrow keys and Space. "Best hand" starts with your strongest at once.
window-pick-some = { $picked } of { $owned } picked
window-pick-full = Your hand is full. Click a tile in it to put that one back.
window-pick-best = Best hand
window-pick-fill = Fill up
window-pick-ready = Play these ({ $picked }/{ $count })

## Placing

window-hexaflip-move =
    { $count ->
        [0] { $tile } on { $cell }
       *[other] { $tile } on { $cell }, +{ $count }
    }
window-hand-advice = Drag a tile onto the board, or click one. Tab picks one by keyboard.
window-hand-prepare = While you wait, you can try tiles out and leave one ready.
window-hand-first = Choose a tile from your hand first: click one, or press Tab.
window-cell-choose = Click an empty cell, or type its number and press Enter.
window-cell-typed = Cell { $cell }…
window-cell-flips =
    Cell { $cell } flips { $count ->
        [0] nothing
        [one] 1 tile
       *[other] { $count } tiles
    }.
window-cell-confirm = { $effect } Click it or press Enter to place it.
window-cell-prepared = { $effect } On your turn, click it or press Enter.
window-hexaflip-rules = Take turns to put a tile on an empty cell. It flips each neighbour of the opponent's whose number on the shared side is lower than its own. When the board is full, whoever owns more tiles wins.
window-hexaflip-stakes = In a game for a trophy, the winner keeps one tile of the loser's hand. Wins earn points for the HexaStore.
window-hexaflip-help-drag = Move a tile, or click it and then a cell
window-hexaflip-help-tab = Choose a tile
window-hexaflip-help-number = Try it on the cell of that number

## The result

window-trophy-advice = Click a tile of their hand, or use Tab, and then take it.
window-trophy-take = Take { $tile }

## My tiles

window-tiles-title = My tiles
window-tiles-total = { $count } tiles. You have { $kinds } of the { $all } kinds.
window-tiles-staked = { $count } tiles. You are in a game for a trophy, so one may yet come or go.
window-tiles-new = New
window-tiles-news = Since you last looked

## The HexaStore

window-store-title = HexaStore
window-store-visit = To the HexaStore
window-store-all = all
window-store-balance = { $points } points to spend
window-store-price = { $price } points
window-store-owned =
    { $count ->
        [0] You have none
       *[other] You have { $count }
    }
window-store-about = Buying does not lower your place in the highscore.
window-store-lacking = You need { $points } more points. Win games of HexaFlip to earn them.
window-store-buy = Buy for { $price } points
window-store-bought = { $tile } is yours. You have { $left } points left.
