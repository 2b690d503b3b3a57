settings-look = 表示とサウンド
settings-speech = 音声
settings-coach = コーチ
settings-language = 言語
    .help = 表示と読み上げに使う言語です。キーの位置は変わりません。
settings-animation = 動き
    .help = カードやチップの動く速さです。
settings-pace = 配る速さ
    .help = ディーラーがカードの間に置く時間です。システムで動きを減らす設定にしていると、常に瞬時になります。
settings-speed =
    { $speed ->
        [none] なし
        [slow] 遅い
        [normal] 標準
        [fast] 速い
       *[instant] 瞬時
    }
settings-soundVolume = 効果音
    .help = カード、チップ、結果の音の大きさです。
settings-level =
    { $percent ->
        [0] オフ
       *[other] { $percent }%
    }
settings-currency = 通貨
    .help = 「目隠し」のテーブルで、チップを数える通貨です。
    .option =
        { $currency ->
            [region] 地域による
            [USD] ドル
            [GBP] ポンド
           *[EUR] ユーロ
        }
settings-gesture-play = このテーブルでジェスチャ操作
settings-verbosity = 長さ
    .help = 「短め」は合計だけを伝えます。「詳細」は、スートと次にできることも伝えます。
    .option =
        { $verbosity ->
            [brief] 短め
            [normal] 標準
           *[full] 詳細
        }
settings-voice = 声
    .help = このコンピュータの声のうち、ゲームで使うものです。
    .default = システム標準
settings-speechRate = 速さ
    .help = 内蔵音声の話す速さです。
settings-speechPitch = 高さ
    .help = 内蔵音声の声の高さです。
settings-speechVolume = 音量
    .help = 内蔵音声の声の大きさです。
settings-method = 助言
    .help = あなたの基準です。「フルシュー」は戦略表、「このシュー」は完全プレイ、「カウント」はインデックスに従います。
    .option =
        { $method ->
            [chart] フルシュー
            [perfect] このシュー
           *[count] カウント
        }
settings-warnings = 警告
    .help = ミスによる損を、コーチがミスの前と後のどちらで伝えるかです。
    .option =
        { $warnings ->
            [off] オフ
            [before] 事前
           *[after] 事後
        }
settings-try-voice = 声を試す
    .help = 見本を読み上げます。
settings-sample = エースとキング。ブラックジャック！{ $amount }の勝ち。
settings-done = 完了
    .help = このウインドウを閉じます。変更はすでに保存されています。
settings-adjusted =
    { $setting ->
        [speechRate]
            { $end ->
                [most] 速さ{ $percent }%、最大。
                [least] 速さ{ $percent }%、最小。
               *[neither] 速さ{ $percent }%。
            }
       *[speechVolume]
            { $end ->
                [most] 音量{ $percent }%、最大。
                [least] 音量{ $percent }%、最小。
               *[neither] 音量{ $percent }%。
            }
    }
settings-for-own-voice = これは内蔵音声の設定です。
settings-length =
    { $verbosity ->
        [brief] メッセージは短め。
        [normal] メッセージは標準。
       *[full] メッセージは詳細。
    }
settings-voice-on =
    { $isMode ->
        [true] 耳でプレイ、オン。
       *[false] 音声、オン。
    }
settings-voice-off =
    { $isMode ->
        [true]
            { $style ->
                [keys] 耳でプレイ、オフ。音声を戻すには、{ KEY("ownVoice") }キー。
               *[gestures] 耳でプレイ、オフ。戻すには、2本指で長押し。
            }
       *[false]
            { $style ->
                [keys] 音声、オフ。戻すには、{ KEY("ownVoice") }キー。
               *[gestures] 音声、オフ。戻すには、2本指で長押し。
            }
    }
settings-casinos = ツアー中
settings-musicVolume = 音楽
    .help = カジノに入ったときに流れる、その店の曲です。
settings-roomVolume = 店内
    .help = まわりから聞こえる、カジノの静かな物音です。
settings-remarks = おしゃべり
    .help = ディーラーやほかのプレイヤーが、ときどきひとこと言います。
settings-keys = コマンド
    .help = テーブルの各コマンドと、そのキーです。
    .note = コマンドを選んで「変更」を押し、続けて新しいキーを押します。ヘルプや案内も、それに合わせて変わります。
    .row = { $command }：{ $key }
    .press = 「{ $command }」の新しいキーを押してください。やめるには、Escキーを押すか、何かジェスチャをします。
    .changed = 「{ $command }」は{ $key }キーになりました。
    .kept = キーは元のままです。
    .clash = { CAPITALISED($key) }キーは、すでに「{ $other }」に使われています。別のキーか、Escキーを押してください。
    .reserved = { $key }キーは、メニューとウインドウ専用です。英字、数字、記号のキーか、Escキーを押してください。
settings-change-key = 変更
    .help = このコマンドの新しいキーが押されるのを待ちます。
settings-usual-keys = 標準に戻す
    .help = すべてのキーを最初の状態に戻します。
    .already = キーはすべて標準のままです。
    .done = キーを標準に戻しました。
