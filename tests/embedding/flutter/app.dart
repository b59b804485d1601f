// Prints what a call comes to when the asset is missing, and then when it is there.

import 'package:flutter/services.dart';

import 'cachito_referee.dart';

Future<void> main() async {
  final referee = CachitoReferee();
  for (final assets in [<String>{}, {'assets/cachito.html'}]) {
    rootBundle.assets = assets;
    try {
      print(await referee.request('POST', '/v1/aces/to', body: {'quantity': 4}).then((reply) => reply.body));
    } on Exception catch (error) {
      print(error);
    }
  }
}
