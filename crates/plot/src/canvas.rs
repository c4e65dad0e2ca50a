//! A canvas on which plotters' whole-number coordinates are fractions of a device pixel.

use plotters_backend::text_anchor::HPos;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Array;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::caption::Caption;
use crate::draw::{FINE, Surface};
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
        self.paint_canvas(canvas, (size, ratio), palette, None)
    }

    /// Draws an image that stands on its own, with its title and legend, at twice the usual density.
    pub fn to_image(
        &self,
        canvas: &HtmlCanvasElement,
        title: &str,
        palette: &Palette,
    ) -> Option<()> {
        let caption = Caption::new(title);
        self.paint_canvas(canvas, (caption.picture(), 2.0), palette, Some(&caption))
    }

    fn paint_canvas(
        &self,
        canvas: &HtmlCanvasElement,
        (size, ratio): (Size, f64),
        palette: &Palette,
        caption: Option<&Caption<'_>>,
    ) -> Option<()> {
        let backend = FineCanvas::new(canvas, size, ratio)?;
        let context = backend.context.clone();
        let set_dash = |dash: i32, gap: i32| {
            let pattern = if gap > 0 {
                Array::of2(&dash.into(), &gap.into())
            } else {
                Array::new()
            };
            _ = context.set_line_dash(&pattern);
        };
        self.paint(
            backend,
            Surface {
                size,
                ratio,
                font_scale: 1.0,
                set_dash: Some(&set_dash),
            },
            palette,
            caption,
        )
        .ok()
    }
}

struct FineCanvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
    /// The size of the context's font, once it has been looked at.
    font_size: Option<f64>,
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
        context
            .set_transform(FINE.recip(), 0.0, 0.0, FINE.recip(), 0.0, 0.0)
            .ok()?;
        context.clear_rect(0.0, 0.0, f64::from(width) * FINE, f64::from(height) * FINE);
        context.set_line_join("bevel");
        context.set_text_baseline("middle");
        Some(Self {
            backend: CanvasBackend::with_canvas_object(canvas.clone())?,
            context,
            font_size: None,
            size: (width * FINE as u32, height * FINE as u32),
        })
    }
}

/// Everything but the size and the text goes straight through.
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
        // Setting a font has the browser work out the whole page's style, so it is done only if needed.
        if self.font_size.replace(style.size()) != Some(style.size()) {
            let font = format!("{}px {}", style.size(), style.family().as_str());
            if self.context.font() != font {
                self.context.set_font(&font);
            }
        }
        let (red, green, blue) = style.color().rgb;
        self.context
            .set_fill_style_str(&format!("#{red:02x}{green:02x}{blue:02x}"));
        self.context.set_text_align(match style.anchor().h_pos {
            HPos::Left => "left",
            HPos::Center => "center",
            HPos::Right => "right",
        });
        // It fails only for coordinates that are not numbers.
        _ = self.context.fill_text(text, at.0.into(), at.1.into());
        Ok(())
    }
}
