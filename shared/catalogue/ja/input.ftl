input-key =
    { $key ->
        [ArrowUp] 上
        [ArrowDown] 下
        [ArrowLeft] 左
        [ArrowRight] 右
        [PageUp] Page Up
        [PageDown] Page Down
        [Space] スペース
        [Enter] Enter
        [Escape] Esc
        [Backspace] Backspace
        [Ctrl] Ctrl
        [Control] Control
        [Command] コマンド
        [Meta] コマンド
        [Fn] Fn
       *[other] { $key }
    }
input-spoken-key =
    { $key ->
        [ArrowUp] 上矢印
        [ArrowDown] 下矢印
        [ArrowLeft] 左矢印
        [ArrowRight] 右矢印
        [Escape] エスケープ
        [Ctrl] コントロール
        [Control] コントロール
        [question] 疑問符
        [stop] ピリオド
        [comma] カンマ
        [plus] プラス
        [equals] イコール
        [minus] マイナス
        [slash] スラッシュ
        [backslash] バックスラッシュ
        [semicolon] セミコロン
        [apostrophe] アポストロフィ
        [open] 左角かっこ
        [close] 右角かっこ
        [star] アスタリスク
       *[other] { input-key }
    }
input-motion =
    { $motion ->
       *[tap] タップ
        [doubleTap] ダブルタップ
        [tripleTap] トリプルタップ
        [shake] シェイク
        [up] 上にスワイプ
        [down] 下にスワイプ
        [left] 左にスワイプ
        [right] 右にスワイプ
        [upAndBack] 上に往復スワイプ
        [leftAndBack] 左に往復スワイプ
        [rightAndBack] 右に往復スワイプ
    }
input-gesture =
    { $fingers ->
        [1] { input-motion }
       *[other] { $fingers }本指で{ input-motion }
    }
input-hold = { $fingers }本指で長押し
input-unclear = 判別できませんでした。タップは素早く、長押しは長く、スワイプは大きくどうぞ。
input-invitation = 耳でプレイするには、画面を2本指で1秒間長押ししてください。
input-unused = { CAPITALISED($gesture) }は、今は使えません。
input-at-the-table = 今はテーブルにいます。
input-no-further = その先はありません。
input-dimmed = 使用不可。
input-phase =
    { $phase ->
        [betting] ベット中
        [insurance] 保険を聞かれたとき
        [playing] プレイ中
       *[over] ラウンド終了後
    }
input-in-phase = { input-phase }：{ $command }
input-move =
    { $move ->
        [next] 次へ
        [previous] 前へ
        [more] 増やす、またはリストを上へ
        [less] 減らす、またはリストを下へ
        [press] 押す
       *[back] 戻る、または閉じる
    }
input-on-menu-title =
    { $style ->
        [keys] 下矢印キーで開きます。左右の矢印キーでほかのメニューへ。エスケープキーでメニューを出ます。
       *[gestures] ダブルタップで開きます。左右のスワイプでほかのメニューへ。
    }
input-on-menu-item =
    { $style ->
        [keys] Enterキーで選びます。上下の矢印キーでほかの項目へ。エスケープキーでメニューを出ます。
       *[gestures] ダブルタップで選びます。左右のスワイプでほかの項目へ。
    }
input-on-checkbox =
    { $style ->
        [keys] スペースキーで切り替えます。
       *[gestures] ダブルタップで切り替えます。
    }
input-on-button =
    { $style ->
        [keys] スペースキーで押します。
       *[gestures] ダブルタップで押します。
    }
input-on-stepper =
    { $style ->
        [keys] 上下の矢印キーで変更します。
       *[gestures] 上下のスワイプで変更します。
    }
input-on-field =
    { $style ->
        [keys] ここに入力します。
       *[gestures] このままでもかまいません。
    }
input-on-list =
    { $style ->
        [keys] 上下の矢印キーで選び、Enterキーで進みます。
       *[gestures] 上下のスワイプで選び、ダブルタップで進みます。
    }
input-on-grid =
    { $style ->
        [keys] 矢印キーでマスを移動します。
       *[gestures] 上下左右のスワイプで、行の端までマスを移動します。
    }
input-on-text =
    { $style ->
        [keys] 上下の矢印キーで読み進めます。
       *[gestures] 上下のスワイプで読み進めます。
    }
input-in-window =
    { $style ->
        [keys] Tabキーでほかの項目へ。エスケープキーでウインドウを閉じます。
       *[gestures] 左右のスワイプでほかの項目へ。ウインドウを閉じるには、2本指で下にスワイプ。
    }
input-in-menus =
    { $style ->
        [keys] { "" }
       *[gestures] 戻るには、2本指で下にスワイプ。
    }
input-unused-key = { CAPITALISED($key) }キーは、今は使えません。
