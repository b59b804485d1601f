// Stands in for Flutter's asset bundle.

final rootBundle = AssetBundle();

class AssetBundle {
  var assets = <String>{};

  Future<void> load(String key) async {
    if (!assets.contains(key)) throw 'Unable to load asset: "$key".';
  }
}
