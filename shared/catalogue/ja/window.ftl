window-close = 閉じる
    .help = ここをクリックするかEscキーを押すと、このウインドウを閉じます。
window-zoom = ズーム
    .help = ここをクリックするとウインドウが最大になり、もう一度クリックすると元に戻ります。
window-title-bar-help = タイトルバーです。ドラッグすると、ウインドウを移動できます。
window-grow-box-help = サイズボックスです。ドラッグすると、ウインドウの大きさを変えられます。
window-menu-bar = メニューバー
window-menu-help = 「{ $menu }」メニューです。クリックするか、{ $key }キーを押してから矢印キーを使います。
window-submenu-help = サブメニューを開きます。
window-clock = { $hour }:{ NUMBER($minute, minimumIntegerDigits: 2) }
    .hours = 24
    .help = 現在の時刻です。本物のカジノなら、決して見せてくれません。
window-field-label = { $label }：
window-dimmed = 使用不可：{ $why }
window-key-phrases = _キー
window-cancel = キャンセル
    .help = 何も変更せずに、このウインドウを閉じます。
window-leave-as-is = キャンセル
    .help = すべてそのままにします。
window-go-ahead-help = 実行します。この操作は取り消せません。
window-discard = 未保存の変更
    .question = 「{ $window }」での変更を破棄しますか？
    .action = 破棄
window-not-saved = 保存できません
    .question = { common-disk-cause }ため、ゲームを保存できません。いま終了すると、保存されていない内容はすべて失われます。残すには、キャンセルして原因を取り除いてから、もう一度終了してください。
    .action = それでも終了
window-closed = 「{ $window }」を閉じました。
window-resized =
    { $how ->
        [zoomedIn] 拡大しました。
        [zoomedOut] 縮小しました。
        [fullScreenOn] フルスクリーン、オン。
       *[fullScreenOff] フルスクリーン、オフ。
    }
window-balloons = バルーン
window-curtain-is-down = スクリーンカーテンが下りています。上げるには{ KEY("curtain") }キーを押します。
window-lift-curtain = カーテンを上げる
window-how-to-lift-curtain =
    { $style ->
        [keys] 上げるには、{ KEY("curtain") }キー。
       *[gestures] 上げるには、{ $gesture }。
    }
window-icon-about = Vegas
window-icon-help = はじめに
window-icon-statistics = 統計
window-icon-newGame = やり直し
window-open-icon = ダブルクリックすると開きます。
window-icon-tour = ツアー
window-icon-dailyDeal = 日替わり勝負
window-icon-stars = 星{ $stars }/{ $most }
window-icon-streak =
    { $days ->
        [0] 今日の問題
       *[other]
            { $isDone ->
                [true] 連続{ $days }日
               *[false] 連続{ $days }日…
            }
    }
