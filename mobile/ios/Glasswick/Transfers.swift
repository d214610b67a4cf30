import Mobile
import UIKit
import UniformTypeIdentifiers

/// Files out through the share sheet, and in through the system's picker. Neither needs a permission.
@MainActor
final class Transfers: NSObject, UIDocumentPickerDelegate {
    private unowned let presenter: GameViewController

    init(presenter: GameViewController) {
        self.presenter = presenter
        super.init()
    }

    func share(_ file: URL) {
        let sheet = UIActivityViewController(activityItems: [file], applicationActivities: nil)
        // On an iPad the sheet is a popover, and throws unless it has a place.
        if let popover = sheet.popoverPresentationController {
            let bounds = presenter.view.bounds
            popover.sourceView = presenter.view
            popover.sourceRect = CGRect(x: bounds.midX, y: bounds.midY, width: 1, height: 1)
            popover.permittedArrowDirections = []
        }
        presenter.present(sheet, animated: true)
    }

    func pick() {
        let picker = UIDocumentPickerViewController(forOpeningContentTypes: [.zip, .svg], asCopy: true)
        picker.delegate = self
        presenter.present(picker, animated: true)
    }

    func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt files: [URL]) {
        // Reading stops past this many bytes, which the game refuses with its own message.
        let most = 64 << 20
        for file in files {
            defer { try? FileManager.default.removeItem(at: file) } // it is the picker's copy
            do {
                let name: String = file.lastPathComponent
                let data: Data = try Data(contentsOf: file, options: .mappedIfSafe).prefix(most + 1)
                MobileReceive(name, data)
            } catch {
                presenter.complain(error)
            }
        }
    }
}
