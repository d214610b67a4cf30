package org.glasswick.game;

import android.content.ActivityNotFoundException;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import android.widget.Toast;
import androidx.activity.ComponentActivity;
import androidx.activity.result.ActivityResultLauncher;
import androidx.activity.result.contract.ActivityResultContracts;
import androidx.core.app.ShareCompat;
import androidx.core.content.FileProvider;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.glasswick.mobile.Mobile;

/** Files out through the share sheet, and in through the system's picker. Neither needs a permission. */
final class Transfers {
    private static final String ZIP = "application/zip";
    /** Providers disagree about what a zip is. An SVG is for the workshop. */
    private static final String[] PICKED = {ZIP, "application/x-zip-compressed", "application/octet-stream", "image/svg+xml"};
    /** Reading stops past this many bytes, which the game refuses with its own message. */
    private static final int MOST = 64 << 20;

    private final ComponentActivity activity;
    private final ActivityResultLauncher<String[]> picker;

    /** Must be made in onCreate, so that a pick survives the end of the process. */
    Transfers(ComponentActivity activity) {
        this.activity = activity;
        picker = activity.registerForActivityResult(new ActivityResultContracts.OpenDocument(), uri -> {
            if (uri != null) {
                new Thread(() -> receive(uri)).start(); // a provider may have to download it
            }
        });
    }

    void share(String name, byte[] data) throws IOException {
        File file = new File(activity.getCacheDir(), "exports/" + name);
        Files.createDirectories(file.toPath().getParent());
        Files.write(file.toPath(), data);
        Uri uri = FileProvider.getUriForFile(activity, activity.getPackageName() + ".exports", file);
        String type = activity.getContentResolver().getType(uri);
        launch(() -> new ShareCompat.IntentBuilder(activity).setType(type).setStream(uri).startChooser());
    }

    void pick() {
        launch(() -> picker.launch(PICKED));
    }

    private void launch(Runnable start) {
        activity.runOnUiThread(() -> {
            try {
                start.run();
            } catch (ActivityNotFoundException error) {
                complain(error);
            }
        });
    }

    private void receive(Uri uri) {
        try {
            String name = nameOf(uri);
            byte[] data = read(uri);
            Mobile.receive(name, data);
        } catch (IOException | RuntimeException | OutOfMemoryError error) {
            complain(error); // a provider is another app, and can throw anything
        }
    }

    private String nameOf(Uri uri) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = activity.getContentResolver().query(uri, columns, null, null, null)) {
            return row != null && row.moveToFirst() ? row.getString(0) : uri.getLastPathSegment();
        }
    }

    private byte[] read(Uri uri) throws IOException {
        try (InputStream in = activity.getContentResolver().openInputStream(uri)) {
            if (in == null) {
                throw new FileNotFoundException(uri.toString());
            }
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] chunk = new byte[64 << 10];
            for (int n; out.size() <= MOST && (n = in.read(chunk)) >= 0; ) {
                out.write(chunk, 0, n);
            }
            return out.toByteArray();
        }
    }

    private void complain(Throwable error) {
        activity.runOnUiThread(() -> Toast.makeText(activity, error.toString(), Toast.LENGTH_LONG).show());
    }
}
