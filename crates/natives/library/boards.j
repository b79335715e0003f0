// Leaderboards and multiboards. Rows and columns count from 1 here, and 0 stands for all of them.

// The room that a board has without a title is one row more than it asks for.
function LeaderboardResizeBJ takes leaderboard board returns nothing
    local integer size = LeaderboardGetItemCount(board)
    if StringLength(LeaderboardGetLabelText(board)) == 0 then
        set size = size - 1
    endif
    call LeaderboardSetSizeByItemCount(board, size)
endfunction

function ForceSetLeaderboardBJ takes leaderboard board, force players returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerInForce(Player(number), players) then
            call PlayerSetLeaderboard(Player(number), board)
        endif
        set number = number + 1
    endloop
endfunction

function CreateLeaderboardBJ takes force players, string title returns leaderboard
    set bj_lastCreatedLeaderboard = CreateLeaderboard()
    call LeaderboardSetLabel(bj_lastCreatedLeaderboard, title)
    call ForceSetLeaderboardBJ(bj_lastCreatedLeaderboard, players)
    call LeaderboardDisplay(bj_lastCreatedLeaderboard, true)
    return bj_lastCreatedLeaderboard
endfunction

function LeaderboardDisplayBJ takes boolean shown, leaderboard board returns nothing
    call LeaderboardDisplay(board, shown)
endfunction

function LeaderboardSetLabelBJ takes leaderboard board, string title returns nothing
    call LeaderboardSetLabel(board, title)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardSetLabelColorBJ takes leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetLabelColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function LeaderboardSetValueColorBJ takes leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetValueColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

// A player has one row at most.
function LeaderboardAddItemBJ takes player who, leaderboard board, string label, integer value returns nothing
    call LeaderboardRemovePlayerItem(board, who)
    call LeaderboardAddItem(board, label, value, who)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardRemovePlayerItemBJ takes player who, leaderboard board returns nothing
    call LeaderboardRemovePlayerItem(board, who)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardSetPlayerItemValueBJ takes player who, leaderboard board, integer value returns nothing
    call LeaderboardSetItemValue(board, LeaderboardGetPlayerIndex(board, who), value)
endfunction

function LeaderboardSetPlayerItemLabelBJ takes player who, leaderboard board, string label returns nothing
    call LeaderboardSetItemLabel(board, LeaderboardGetPlayerIndex(board, who), label)
endfunction

function LeaderboardSetPlayerItemStyleBJ takes player who, leaderboard board, boolean label, boolean value, boolean icon returns nothing
    call LeaderboardSetItemStyle(board, LeaderboardGetPlayerIndex(board, who), label, value, icon)
endfunction

function LeaderboardSetPlayerItemLabelColorBJ takes player who, leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetItemLabelColor(board, LeaderboardGetPlayerIndex(board, who), PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function LeaderboardSetPlayerItemValueColorBJ takes player who, leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetItemValueColor(board, LeaderboardGetPlayerIndex(board, who), PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function LeaderboardSortItemsBJ takes leaderboard board, integer kind, boolean ascends returns nothing
    if kind == bj_SORTTYPE_SORTBYVALUE then
        call LeaderboardSortItemsByValue(board, ascends)
    elseif kind == bj_SORTTYPE_SORTBYPLAYER then
        call LeaderboardSortItemsByPlayer(board, ascends)
    elseif kind == bj_SORTTYPE_SORTBYLABEL then
        call LeaderboardSortItemsByLabel(board, ascends)
    endif
endfunction

function LeaderboardGetPlayerIndexBJ takes player who, leaderboard board returns integer
    return LeaderboardGetPlayerIndex(board, who) + 1
endfunction

function LeaderboardGetIndexedPlayerBJ takes integer place, leaderboard board returns player
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if LeaderboardGetPlayerIndexBJ(Player(number), board) == place then
            return Player(number)
        endif
        set number = number + 1
    endloop
    return Player(PLAYER_NEUTRAL_PASSIVE)
endfunction

function DestroyLeaderboardBJ takes leaderboard board returns nothing
    call DestroyLeaderboard(board)
endfunction

function LeaderboardSetStyleBJ takes leaderboard board, boolean title, boolean labels, boolean values, boolean icons returns nothing
    call LeaderboardSetStyle(board, title, labels, values, icons)
endfunction

function LeaderboardGetItemCountBJ takes leaderboard board returns integer
    return LeaderboardGetItemCount(board)
endfunction

function LeaderboardHasPlayerItemBJ takes leaderboard board, player who returns boolean
    return LeaderboardHasPlayerItem(board, who)
endfunction

function LeaderboardSortItemsByPlayerBJ takes leaderboard board, boolean ascends returns nothing
    call LeaderboardSortItemsByPlayer(board, ascends)
endfunction

function LeaderboardSortItemsByLabelBJ takes leaderboard board, boolean ascends returns nothing
    call LeaderboardSortItemsByLabel(board, ascends)
endfunction

function PlayerGetLeaderboardBJ takes player who returns leaderboard
    return PlayerGetLeaderboard(who)
endfunction

function DestroyMultiboardBJ takes multiboard board returns nothing
    call DestroyMultiboard(board)
endfunction

function CreateMultiboardBJ takes integer columns, integer rows, string title returns multiboard
    set bj_lastCreatedMultiboard = CreateMultiboard()
    call MultiboardSetRowCount(bj_lastCreatedMultiboard, rows)
    call MultiboardSetColumnCount(bj_lastCreatedMultiboard, columns)
    call MultiboardSetTitleText(bj_lastCreatedMultiboard, title)
    call MultiboardDisplay(bj_lastCreatedMultiboard, true)
    return bj_lastCreatedMultiboard
endfunction

function MultiboardDisplayBJ takes boolean shown, multiboard board returns nothing
    call MultiboardDisplay(board, shown)
endfunction

function MultiboardMinimizeBJ takes boolean minimised, multiboard board returns nothing
    call MultiboardMinimize(board, minimised)
endfunction

function MultiboardSetTitleTextColorBJ takes multiboard board, real red, real green, real blue, real transparency returns nothing
    call MultiboardSetTitleTextColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function MultiboardAllowDisplayBJ takes boolean allowed returns nothing
    call MultiboardSuppressDisplay(not allowed)
endfunction

// How many cells a column and a row name.
function GravefireCellCount takes multiboard board, integer column, integer row returns integer
    return IntegerTertiaryOp(column == 0, MultiboardGetColumnCount(board), 1) * IntegerTertiaryOp(row == 0, MultiboardGetRowCount(board), 1)
endfunction

// One of those cells, by its number from 0.
function GravefireCell takes multiboard board, integer column, integer row, integer number returns multiboarditem
    if column == 0 then
        set column = ModuloInteger(number, MultiboardGetColumnCount(board)) + 1
        set number = number / MultiboardGetColumnCount(board)
    endif
    if row == 0 then
        set row = number + 1
    endif
    return MultiboardGetItem(board, row - 1, column - 1)
endfunction

function MultiboardSetItemStyleBJ takes multiboard board, integer column, integer row, boolean text, boolean icon returns nothing
    local integer count = GravefireCellCount(board, column, row)
    local multiboarditem cell
    loop
        exitwhen count <= 0
        set count = count - 1
        set cell = GravefireCell(board, column, row, count)
        call MultiboardSetItemStyle(cell, text, icon)
        call MultiboardReleaseItem(cell)
    endloop
endfunction

function MultiboardSetItemValueBJ takes multiboard board, integer column, integer row, string text returns nothing
    local integer count = GravefireCellCount(board, column, row)
    local multiboarditem cell
    loop
        exitwhen count <= 0
        set count = count - 1
        set cell = GravefireCell(board, column, row, count)
        call MultiboardSetItemValue(cell, text)
        call MultiboardReleaseItem(cell)
    endloop
endfunction

function MultiboardSetItemColorBJ takes multiboard board, integer column, integer row, real red, real green, real blue, real transparency returns nothing
    local integer count = GravefireCellCount(board, column, row)
    local multiboarditem cell
    loop
        exitwhen count <= 0
        set count = count - 1
        set cell = GravefireCell(board, column, row, count)
        call MultiboardSetItemValueColor(cell, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
        call MultiboardReleaseItem(cell)
    endloop
endfunction

function MultiboardSetItemWidthBJ takes multiboard board, integer column, integer row, real percent returns nothing
    local integer count = GravefireCellCount(board, column, row)
    local multiboarditem cell
    loop
        exitwhen count <= 0
        set count = count - 1
        set cell = GravefireCell(board, column, row, count)
        call MultiboardSetItemWidth(cell, percent / 100.0)
        call MultiboardReleaseItem(cell)
    endloop
endfunction

function MultiboardSetItemIconBJ takes multiboard board, integer column, integer row, string file returns nothing
    local integer count = GravefireCellCount(board, column, row)
    local multiboarditem cell
    loop
        exitwhen count <= 0
        set count = count - 1
        set cell = GravefireCell(board, column, row, count)
        call MultiboardSetItemIcon(cell, file)
        call MultiboardReleaseItem(cell)
    endloop
endfunction

function GetLastCreatedLeaderboard takes nothing returns leaderboard
    return bj_lastCreatedLeaderboard
endfunction

function GetLastCreatedMultiboard takes nothing returns multiboard
    return bj_lastCreatedMultiboard
endfunction
