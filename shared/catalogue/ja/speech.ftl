speech-role =
    { $role ->
        [button] ボタン
        [checkbox] チェックボックス
        [combobox] ポップアップメニュー
        [link] リンク
        [slider] スライダ
        [textbox] 入力欄
        [menu] メニュー
       *[other] { "" }
    }
speech-checked =
    { $checked ->
        [true] チェックあり
       *[false] チェックなし
    }
speech-empty = 空欄
speech-dimmed = 使用不可
speech-place-in-list =
    { $afterNumber ->
        [true] 全{ $length }件中{ $place }件目
       *[false] { $length }件中{ $place }件目
    }
speech-cell = { $heading }：{ $text }
speech-window = { $name }、ウインドウ。
speech-menu = { $name }メニュー。
speech-text = { $name }、テキスト。
speech-space = スペース
speech-deleted = { $text }を削除
speech-end = 末尾
speech-log = メッセージ
speech-game-frame = ゲーム
speech-no-more =
    { $isOlder ->
        [true] これより前のメッセージはありません。
       *[false] これより後のメッセージはありません。
    }
speech-no-voice =
    { $platform ->
        [mac] このコンピュータには、ゲームで使える声がありません。「システム設定」の「アクセシビリティ」にある「読み上げコンテンツ」で追加してから、ゲームを起動し直してください。
        [windows] このコンピュータには、ゲームで使える声がありません。「設定」の「時刻と言語」にある「音声認識」で追加してから、ゲームを起動し直してください。
       *[linux] このコンピュータには、ゲームで使える声がありません。パッケージspeech-dispatcherと、漢字を読める日本語の声（eSpeak以外）をインストールしてから、ゲームを起動し直してください。
    }
speech-foreign-voice =
    { $platform ->
        [mac] このコンピュータには日本語の声がないため、別の声を使います。「システム設定」の「アクセシビリティ」にある「読み上げコンテンツ」で日本語の声を追加してから、ゲームを起動し直してください。
        [windows] このコンピュータには日本語の声がないため、別の声を使います。「設定」の「時刻と言語」にある「音声認識」で日本語の声を追加してから、ゲームを起動し直してください。
       *[linux] このコンピュータには日本語の声がないため、別の声を使います。eSpeakの声は漢字を読めません。それ以外の日本語の声をspeech-dispatcherに追加してから、ゲームを起動し直してください。
    }
    .in-english = This computer has no Japanese voice. Add one to its speech settings, then start the game again.
speech-for-espeak = { "" }
speech-stopped = このコンピュータの読み上げが止まりました。音声を戻すには、ゲームを起動し直してください。
