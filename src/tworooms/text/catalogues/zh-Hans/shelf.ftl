shelf_not_yours = 这台服务器不为此设备保存剧本或卡牌。
shelf_full = 服务器存不下更多副本了：最多保存{ $entries }个剧本和卡牌，共{ $bytes }字节。请删除一些。
shelf_failed = 服务器无法使用文件 { $file }，因此不保存副本。文件可能已损坏或来自更新的版本，也可能是磁盘已满。
