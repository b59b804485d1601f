// swift-tools-version:6.0
import PackageDescription

let package = Package(
    name: "Example",
    platforms: [.macOS(.v12)],
    // A copy of build/sdks/swift. SwiftPM tells packages apart by their folders' names.
    dependencies: [.package(path: "../CachitoClient")],
    targets: [.executableTarget(name: "Example", dependencies: ["CachitoClient"], path: ".", sources: ["main.swift"])]
)
