//! A canvas on which plotters' whole-number coordinates are fractions of a device pixel.

use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::draw::{EXPORT, FINE, Surface};
use crate::{Chart, Palette, Size};

impl Chart {
    /// Draws on a canvas that is shown at `size`, with `ratio` device pixels to a CSS pixel.
    /// `None` if the browser gives no 2D context.
    pub fn to_canvas(
        &self,
        canvas: &HtmlCanvasElement,
        size: Size,
        ratio: f64,
        palette: &Palette,
    ) -> Option<()> {
        self.paint(
            FineCanvas::new(canvas, size, ratio)?,
            Surface { size, ratio, font_scale: 1.0 },
            palette,
            None,
        )
        .ok()
    }

    /// Draws an image that stands on its own, with its title and legend, at twice the usual density.
    pub fn to_image(
        &self,
        canvas: &HtmlCanvasElement,
        title: &str,
        palette: &Palette,
    ) -> Option<()> {
        let surface = Surface { size: EXPORT, ratio: 2.0, font_scale: 1.0 };
        self.paint(FineCanvas::new(canvas, EXPORT, surface.ratio)?, surface, palette, Some(title))
            .ok()
    }
}

struct FineCanvas {
    backend: CanvasBackend,
    size: (u32, u32),
}

type Drawn = Result<(), DrawingErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

impl FineCanvas {
    fn new(canvas: &HtmlCanvasElement, size: Size, ratio: f64) -> Option<Self> {
        let [width, height] = [size.width, size.height].map(|side| (side * ratio).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
            // Shown at any other size, it would be resampled and blur.
            for (side, pixels) in [("width", width), ("height", height)] {
                canvas
                    .style()
                    .set_property(side, &format!("{}px", f64::from(pixels) / ratio))
                    .ok()?;
            }
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
        context.set_transform(FINE.recip(), 0.0, 0.0, FINE.recip(), 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, f64::from(width) * FINE, f64::from(height) * FINE);
        context.set_line_join("round");
        Some(Self {
            backend: CanvasBackend::with_canvas_object(canvas.clone())?,
            size: (width * FINE as u32, height * FINE as u32),
        })
    }
}

/// Everything but the size goes straight through.
impl DrawingBackend for FineCanvas {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        self.backend.ensure_prepared()
    }

    fn present(&mut self) -> Drawn {
        self.backend.present()
    }

    fn draw_pixel(&mut self, point: BackendCoord, color: BackendColor) -> Drawn {
        self.backend.draw_pixel(point, color)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        self.backend.draw_rect(from, to, style, fill)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        self.backend.draw_path(path, style)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        outline: I,
        style: &S,
    ) -> Drawn {
        self.backend.fill_polygon(outline, style)
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        self.backend.draw_circle(centre, radius, style, fill)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        self.backend.draw_text(text, style, at)
    }
}
